import type { JSX } from "@solidjs/web";
import { Page } from "../../shared/ui/page.tsx";

export default function PrivacyPage(): JSX.Element {
  return (
    <Page under="You" title="Privacy" caption="What Wordhand keeps, and who sees it">
      <section class="panel">
        <h2>What is kept</h2>
        <p>
          Your games, your word book, your name, your friends and mini-leagues, the reactions that
          you give, and cookies that say who is playing. There is no e-mail address, advertising or
          tracking, and nothing loads from another site.
        </p>
      </section>
      <section class="panel">
        <h2>Who sees it</h2>
        <p>
          Your name and score appear on public boards. Once a day has closed, anyone who can see
          your score there, or has your link, can watch that game. Friends and fellow members also
          see how many attempts you made, and the reactions that you give to people whom they know
          too. A friend sees your head-to-head record with them. Only you see your word book.
        </p>
        <p>
          Anyone with a live room's code can see the names in it, and each move once it is revealed.
          A room and all that is in it are deleted a day after its last use.
        </p>
      </section>
      <section class="panel">
        <h2>Taking it away</h2>
        <p>
          From <a href="/account">your account page</a> you can download everything, or delete it.
          Your scores on closed boards stay, without your name. If someone has reported your name,
          that report stays until it has been dealt with.
        </p>
      </section>
    </Page>
  );
}
