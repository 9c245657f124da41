import { expect, test } from "vitest";
import { fetchFromWorker, setClock } from "./world.ts";

const reminder = (query) => fetchFromWorker(`/reminder.ics?${new URLSearchParams(query)}`);

test.each([
  ["Europe/London", "Europe/London:20900314"],
  ["Pacific/Auckland", "Pacific/Auckland:20900315"],
  ["Asia/Calcutta", "Asia/Kolkata:20900314"],
  ["UTC", "Etc/UTC:20900314"],
])(
  "a reminder in %s begins today there, in a zone that the file describes",
  async (zone, start) => {
    setClock("2090-03-14T12:00Z");
    const response = await reminder({ time: "19:30", zone });
    expect(response.headers.get("Content-Type")).toContain("text/calendar");
    expect((await response.text()).split("\r\n")).toEqual(
      expect.arrayContaining([
        `TZID:${start.split(":")[0]}`,
        `DTSTART;TZID=${start}T193000`,
        "RRULE:FREQ=DAILY",
        "TRIGGER:PT0S",
      ]),
    );
  },
);

test.each([
  [{ time: "25:00", zone: "UTC" }, "time"],
  [{ time: "08:00\r\nSUMMARY:Other", zone: "UTC" }, "time"],
  [{ time: "08:00", zone: "Europe" }, "zone"],
  [{ time: "08:00" }, "zone"],
])("a reminder for %j is refused, naming the %s", async (query, field) => {
  const { code, detail } = await (await reminder(query)).json();
  expect([code, detail]).toEqual(["malformed", expect.stringContaining(field)]);
});
