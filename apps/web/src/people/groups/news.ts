/** What a player has already been told of their mini-leagues' weeks, so that it is news only once. */
import type { Week } from "@wordhand/engine/leagues";
import * as v from "valibot";
import { playerList } from "../../shared/storage/player-storage.ts";

const MOST_REMEMBERED = 100;

const heard = playerList("weeks-heard", v.string());

export const winnerNews = (league: string, week: Week): string => `${league}/${week}`;
export const goalNews = (league: string, week: Week): string => `${league}/${week}/goal`;

export function isNews(news: string): boolean {
  return !heard.value().includes(news);
}

export function markHeard(news: string): void {
  heard.update((all) => (all.includes(news) ? all : [news, ...all].slice(0, MOST_REMEMBERED)));
}
