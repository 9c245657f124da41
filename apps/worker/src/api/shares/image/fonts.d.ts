/** By the `Data` rule in `wrangler.json`. */
declare module "*.woff2" {
  const bytes: ArrayBuffer;
  export default bytes;
}
