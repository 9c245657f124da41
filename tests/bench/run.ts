/** Joker Run: choosing a daily deal, dealing for practice on a slow phone, and verifying. */
import decks from "@wordhand/engine/examples/decks.json" with { type: "json" };
import run from "@wordhand/engine/examples/run.json" with { type: "json" };
import { assertDailyDeal, chooseDaily } from "../support/run-dealing.ts";
import { type Figure, median } from "./figures.ts";
import { withPhones } from "./phone.ts";
import { withRig } from "./rig/start.ts";
import { alternate, request, send } from "./traffic.ts";

const DAYS = 100;
const PHONES = 5;
const ROUNDS = { rounds: 20, seconds: 20 };
const VERDICTS = 1000;

/** It throws if a deal breaks a rule for dealing. */
function benchChoosing(): Figure[] {
  const days = Array.from({ length: DAYS }, (_, seed) => {
    const alarms: number[] = [];
    const deal = chooseDaily(seed, (draw) => {
      const before = process.cpuUsage();
      const best = draw();
      const { user, system } = process.cpuUsage(before);
      alarms.push((user + system) / 1e6);
      return best;
    });
    assertDailyDeal(deal);
    return alarms;
  });
  const totals = days.map((alarms) => alarms.reduce((sum, seconds) => sum + seconds));
  return [
    { name: "mean draws", value: days.flat().length / DAYS, unit: "" },
    { name: "median CPU time to choose", value: median(totals), unit: "s", atMost: 0.5 },
    { name: "worst CPU time of an alarm", value: Math.max(...days.flat()), unit: "s", atMost: 3 },
  ].map((figure) => ({ ...figure, name: `${DAYS} fair daily runs: ${figure.name}` }));
}

/** In the page: from a press of New deal to the frame after the jokers appear. */
function timeToOffer(button) {
  return new Promise((resolve) => {
    const start = performance.now();
    const look = () =>
      requestAnimationFrame(
        document.querySelector(".joker-card") ? () => resolve(performance.now() - start) : look,
      );
    button.click();
    look();
  });
}

function benchPractice(): Promise<Figure[]> {
  return withPhones(async (newPhone) => {
    const times: number[] = [];
    for (let count = 0; count < PHONES; count++) {
      const { page, button } = await newPhone();
      await page.goto("/practice/run");
      await button("New deal").waitFor();
      times.push(await button("New deal").evaluate(timeToOffer));
      await page.close();
    }
    const name = "A cold phone's first practice run: press to offer";
    return [{ name, value: median(times) / 1000, unit: "s", atMost: 1 }];
  });
}

function benchVerifying(): Promise<Figure[]> {
  return withRig({ shards: 0 }, async (rig) => {
    const verify = (json) => () =>
      send(rig.game, Array(VERDICTS).fill(request("POST", "/api/v1/verify", { json })));
    const { ratio } = await alternate(ROUNDS, verify(decks), verify(run));
    return [
      {
        name: "POST /verify: a won run's time over a Daily Challenge's",
        value: ratio,
        unit: "×",
        atMost: 2,
      },
    ];
  });
}

export async function benchRun(): Promise<Figure[]> {
  return [...benchChoosing(), ...(await benchPractice()), ...(await benchVerifying())];
}
