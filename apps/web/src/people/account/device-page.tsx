import { useLocation, useNavigate } from "@solidjs/router";
import type { JSX } from "@solidjs/web";
import { api, randomUuid } from "../../shared/server/api.ts";
import { startSession } from "../../shared/server/identity.ts";
import { createQuery } from "../../shared/server/query.ts";
import { Fetched } from "../../shared/ui/fetched.tsx";
import { TaskButton } from "../../shared/ui/forms.tsx";
import { Page } from "../../shared/ui/page.tsx";

/** Asks before using the link: a chat app may open it unasked, and a stranger may have sent it. */
export default function DevicePage(): JSX.Element {
  const navigate = useNavigate();
  const address = useLocation();
  const code = (): string => address.hash.slice(1);
  const requestId = randomUuid();
  const owner = createQuery(code, (key) =>
    api("POST /sessions/device/preview", { body: { code: key } }),
  );

  async function signIn(): Promise<void> {
    await startSession(
      await api("POST /sessions/device", { body: { code: code(), requestId } }),
      "bring",
    );
    navigate("/you", { replace: true });
  }

  return (
    <Page title="Add this device">
      <section class="panel">
        <Fetched query={owner} label="Checking the link…">
          {(player) => (
            <>
              <h2 class="headline">
                Sign in as <bdi>{player().name}</bdi>?
              </h2>
              <p>
                Go on only if you made this link yourself. Anything played here as a guest joins
                that player's games.
              </p>
              <TaskButton kind="primary" onPress={signIn}>
                Sign in on this device
              </TaskButton>
            </>
          )}
        </Fetched>
      </section>
    </Page>
  );
}
