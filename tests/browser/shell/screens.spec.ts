import type { Page } from "@playwright/test";
import { expect, expectAccessible, shot, test } from "../page";
import { tourTheGames, tourTheShell } from "./tour";

test.slow();

test("every shell screen passes axe in both themes, and hostile names stay text", async ({ world }) => {
  const hostile = [
    "<img src=x onerror=alert(1)>",
    "<b id=x>[[/r 1d20]]</b>",
    "@UUID[Actor.x]{a}",
    "=1+1 {name} $&",
    "<script>x()</script>",
  ];
  const seen = new Set<string>();
  await tourTheShell(world, {
    name: (number) => hostile[number - 1],
    async look(page, screen) {
      await shot(page, screen);
      await expect(page.locator('img[src="x"], #x, main script')).toHaveCount(0);
      const text = await page.locator("main").innerText();
      for (const name of hostile) if (text.includes(name)) seen.add(name);
      await expectAccessible(page);
    },
  });
  expect(seen).toEqual(new Set(hostile));
});

/** Plain Latin words that are shown or spoken. Commands, addresses and dates are not ours to translate. */
function plainWords(page: Page): Promise<string[]> {
  return page.locator("main").evaluate((main) => {
    const texts = [...main.querySelectorAll("*")]
      .filter((element) => !element.closest("code, time, style"))
      .flatMap((element) => [
        ...[...element.childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.textContent : "")),
        ...["aria-label", "title", "alt", "placeholder"].map((name) => element.getAttribute(name)),
      ]);
    return [...new Set(texts.filter((text): text is string => /[a-z]{2}/i.test(text ?? "")))];
  });
}

for (const tour of [tourTheShell, tourTheGames]) {
  test(`in the pseudo-locale no text is hard-coded, refusals and narration included: ${tour.name}`, async ({
    world,
  }) => {
    const found = new Map<string, string>();
    await tour(world, {
      query: "?pseudo",
      name: (number) => `Имя ${number}`,
      async look(page, screen) {
        await shot(page, `pseudo-${screen}`);
        await expect(page.locator("h1")).toHaveText("çíţý ĵáúñţ");
        for (const text of await plainWords(page)) found.set(text, found.get(text) ?? screen);
      },
    });
    expect(Object.fromEntries(found)).toEqual({});
  });
}
