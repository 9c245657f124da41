/** From game-icons.net, under CC BY 3.0. */

import acorn from "virtual:game-icons/acorn";
import anvil from "virtual:game-icons/anvil";
import beanstalk from "virtual:game-icons/beanstalk";
import boomerang from "virtual:game-icons/boomerang";
import broom from "virtual:game-icons/broom";
import cactus from "virtual:game-icons/cactus";
import cherries from "virtual:game-icons/cherry";
import diamond from "virtual:game-icons/cut-diamond";
import highFive from "virtual:game-icons/high-five";
import key from "virtual:game-icons/key";
import knot from "virtual:game-icons/knot";
import duet from "virtual:game-icons/musical-notes";
import padlock from "virtual:game-icons/padlock";
import piggyBank from "virtual:game-icons/piggy-bank";
import watch from "virtual:game-icons/pocket-watch";
import rooster from "virtual:game-icons/rooster";
import star from "virtual:game-icons/round-star";
import choir from "virtual:game-icons/sing";
import socks from "virtual:game-icons/socks";
import minnow from "virtual:game-icons/tropical-fish";
import pennies from "virtual:game-icons/two-coins";
import violin from "virtual:game-icons/violin";
import tower from "virtual:game-icons/white-tower";
import zigzag from "virtual:game-icons/zig-arrow";
import type { JokerId } from "@wordhand/engine/run";

// biome-ignore format: a table
export const PICTURES: Record<JokerId, string> = {
  choir, anvil, key, padlock, minnow, "piggy-bank": piggyBank, acorn, pennies,
  cherries, "high-five": highFive, cactus, rooster, tower, knot, duet, beanstalk,
  boomerang, watch, diamond, zigzag, broom, violin, star, socks,
};
