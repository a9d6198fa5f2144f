import type { Page } from "@playwright/test";
import { expect, expectAccessible, type PageWorld, PHONE, shot, test } from "../page";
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

test("every game can be tried in one click, and its screens pass axe at 360 px", async ({ world }) => {
  await tourTheGames(world, {
    device: PHONE,
    async look(page, screen) {
      await shot(page, screen);
      await expectAccessible(page);
    },
  });
});

/** Plain Latin words that are shown or spoken. Names, commands, addresses and dates are not ours to translate. */
async function plainWords(page: Page, { store }: PageWorld): Promise<string[]> {
  const texts = await page
    .locator("main")
    .evaluate((main) =>
      [...main.querySelectorAll("*")]
        .filter((element) => !element.closest("code, time, style"))
        .flatMap((element) => [
          ...[...element.childNodes].map((node) =>
            node.nodeType === Node.TEXT_NODE ? node.textContent : "",
          ),
          ...["aria-label", "title", "alt", "placeholder"].map((name) => element.getAttribute(name)),
        ]),
    );
  const names = [...store.characters.value, ...store.office.value!.people.map(({ person }) => person)].map(
    ({ name }) => name,
  );
  return texts
    .map((text) => names.reduce((rest, name) => rest.replaceAll(name, "…"), text ?? ""))
    .filter((text) => /[a-z]{2}/i.test(text));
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
        for (const text of await plainWords(page, world)) found.set(text, found.get(text) ?? screen);
      },
    });
    expect(Object.fromEntries(found)).toEqual({});
  });
}
