/** The path of a picture from game-icons.net, in a square of 512. `build/game-icons.ts` makes these. */
declare module "virtual:game-icons/*" {
  const path: string;
  export default path;
}
