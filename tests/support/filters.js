// Works the home page's filters as a reader does.

/** Opens the panel at one filter, and returns that filter's part of it. */
export async function unfold(page, filter) {
  await page.click("#filter-all");
  await page.click(`[data-filter=${filter}] summary`);
  return page.locator(`[data-filter=${filter}]`);
}

export const closePanel = (page) => page.click("#filter-panel .primary");

/** Ticks or unticks values by their names. */
export async function choose(page, filter, ...names) {
  const section = await unfold(page, filter);
  for (const name of names) {
    await section.locator(`input + span:text-is("${name}")`).click();
  }
  await closePanel(page);
}
