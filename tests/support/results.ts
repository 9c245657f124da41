import { expect } from "@playwright/test";

export const sum = (figures) => figures.reduce((total, figure) => total + figure, 0);

/** The points left to find in each move of a result or a review. What a rarer word gained is negative. */
export async function pointsLeftIn(panel) {
  const chips = panel.locator(".points-left");
  await expect(chips.first()).toBeVisible();
  const texts = await chips.allTextContents();
  return texts.map((text) => (Number.parseInt(text, 10) || 0) * (text.startsWith("+") ? -1 : 1));
}
