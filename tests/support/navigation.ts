/** Goes to an address as Back and Forward do, which is far quicker than loading the game again. */
export const moveTo = (page, address) =>
  page.evaluate((url) => {
    history.pushState(null, "", url);
    dispatchEvent(new PopStateEvent("popstate"));
  }, address);
