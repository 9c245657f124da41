import frauncesLicence from "@fontsource/fraunces/LICENSE?raw";
import interLicence from "@fontsource/inter/LICENSE?raw";
import type { JSX } from "@solidjs/web";
import wordnetLicence from "@wordhand/dictionary/definitions/LICENSE-WordNet.txt?raw";
import cspellLicence from "@wordhand/dictionary/lists/LICENSE-cspell.txt?raw";
import scowlLicence from "@wordhand/dictionary/lists/LICENSE-SCOWL.txt?raw";
import { GAME_IDS } from "@wordhand/engine/games";
import { For } from "solid-js";
import { Credit, PictureCredit } from "../../shared/ui/credit.tsx";
import { Page } from "../../shared/ui/page.tsx";

function Licence(props: { name: string; text: string; open?: boolean }): JSX.Element {
  return (
    <details open={props.open}>
      <summary>{props.name}</summary>
      <pre>{props.text}</pre>
    </details>
  );
}

export default function CreditsPage(): JSX.Element {
  return (
    <Page under="You" title="Credits" caption="Whose work Wordhand is built on">
      <section class="panel">
        <h2>The games</h2>
        <p>
          Wordhand is free software under the MIT licence. The Daily Challenge follows the rules of
          Word Decks, with which we have no connection.
        </p>
        <For each={GAME_IDS}>{(game) => <Credit game={game} />}</For>
        <PictureCredit />
      </section>
      <section class="panel">
        <h2>The type</h2>
        <p>Set in Fraunces and Inter, both under the SIL Open Font Licence.</p>
        <Licence name="Fraunces licence" text={frauncesLicence} />
        <Licence name="Inter licence" text={interLicence} />
      </section>
      <section class="panel">
        <h2>The words</h2>
        <p>
          The dictionary is built from SCOWL, by Kevin Atkinson and its contributors, with additions
          from the cspell English dictionaries and WordNet. Which words count as everyday draws on
          SUBTLEX-US, by Marc Brysbaert and Boris New, which counts the words spoken in films. A few
          thousand further changes, and the lists of masked words and slurs, are model-labelled.
        </p>
        <Licence name="cspell licence" text={cspellLicence} />
        <Licence name="SCOWL licence" text={scowlLicence} open />
      </section>
      <section class="panel">
        <h2>The meanings</h2>
        <p>
          Definitions come from WordNet 3.1, by Princeton University, shortened and put into British
          spelling. Those that it lacks or that we replaced are model-written, and say so.
        </p>
        <Licence name="WordNet licence" text={wordnetLicence} />
      </section>
      <section class="panel">
        <h2>The code</h2>
        <p>
          Wordhand is built on Solid, Hono and other free libraries. Takumi draws its shared
          pictures.
        </p>
        <a href="/licences.txt" rel="external">
          Every library’s licence
        </a>
      </section>
    </Page>
  );
}
