import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { after, test } from "node:test";
import { openSite, root, settled } from "./site.mjs";

const site = await openSite();
after(site.close);

/** Runs `steps` on a fresh page, which must raise no error and load nothing from elsewhere. */
function onPage(name, hash, steps, options = {}) {
  test(name, async () => {
    const page = await site.browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => request.url().startsWith(site.address) || faults.push(request.url()));
    await page.goto(site.address + hash);
    await steps(page);
    await page.close();
    assert.deepEqual(faults, []);
  });
}

const shown = async (page, id) => (await settled(page), page.textContent(`#${id}`));
async function enter(page, name, text) {
  await page.fill(`[name=${name}]`, text);
  await page.press(`[name=${name}]`, name === "square" ? "Enter" : "Tab");
}
/** The pixel of a square, while the first view's centre and zoom stand. */
async function spot(page, x, y) {
  const box = await page.locator("canvas").boundingBox();
  return [box.x + box.width / 2 + (x - 3) * 32, box.y + box.height / 2 - (y - 2) * 32];
}
async function drag(page, from, to) {
  await page.mouse.move(...(await spot(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await spot(page, ...to)), { steps: 3 });
  await page.mouse.up();
}

const screens = {
  desktop: {},
  phone: { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true, colorScheme: "dark" },
};
for (const [screen, options] of Object.entries(screens)) {
  onPage(
    `on a ${screen}, each example shows what its command prints`,
    "",
    async (page) => {
      for (const [i, link] of (await page.locator("#examples a").all()).entries()) {
        const before = await shown(page, "command");
        await link.click();
        await page.waitForFunction((old) => document.getElementById("command").textContent !== old, before);
        const printed = execSync(await shown(page, "command"), {
          encoding: "utf8",
          env: { PATH: `${root}/build:${process.env.PATH}` },
        });
        assert.equal(await shown(page, "answer"), printed.split("\n")[0]);
        assert.notEqual(await shown(page, "why"), "");
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
        await page.screenshot({ path: `${root}/build/screenshots/${screen}-${i}.png`, fullPage: true });
      }
    },
    options,
  );
}

onPage("clicks and drags place things, and the link keeps them", "", async (page) => {
  assert.equal(await shown(page, "answer"), "4");
  await page.mouse.click(...(await spot(page, 2, 2)));
  assert.match(await shown(page, "command"), /knight 0,0 2,2/);
  await drag(page, [0, 0], [1, 0]);
  assert.equal(await shown(page, "answer"), "1");
  await page.click("text=Obstacle");
  await drag(page, [5, 0], [5, 3]);
  const command = await shown(page, "command");
  assert.match(command, /--block 5,0 --block 5,1 --block 5,2 --block 5,3/);
  await page.waitForURL(/5,3/);
  await page.reload();
  assert.equal(await shown(page, "command"), command);
});

onPage("the board pans, zooms and jumps far out", "", async (page) => {
  await settled(page);
  await drag(page, [5, 0], [1, 0]);
  await page.waitForURL(/centre=7,2/);
  await page.mouse.wheel(0, 300);
  await page.waitForURL(/zoom=15/);
  await enter(page, "square", "10^30,10^30");
  await page.waitForURL(/centre=10{30},10{30}/);
  await page.waitForFunction(() => /Add 66666/.test(document.getElementById("legend").textContent));
});

onPage("the keyboard alone places the target", "", async (page) => {
  await page.focus("canvas");
  for (const key of ["ArrowLeft", "ArrowDown", "t"]) await page.keyboard.press(key);
  assert.equal(await shown(page, "answer"), "1");
});

onPage("the slider, the move grid and a pasted position work", "#view=reach&piece=king&v=1", async (page) => {
  await page.locator("#slider").fill("1");
  assert.equal(await shown(page, "answer"), "8");
  assert.match(await shown(page, "detail"), /4\*n\^2 \+ 4\*n \+ 1 for n >= 2/);
  await page.click("text=Draw the moves");
  await page.click('[aria-label="2,3"]');
  assert.equal(await shown(page, "answer"), "9");
  await page.click("text=Paste a FEN");
  await enter(page, "position", "K0,0|n5,5");
  assert.equal(await shown(page, "answer"), "16");
});

// It has too many leaps for an integer program, and its table is huge.
const slowPiece = "(300,77)(211,190)(250,131)(281,3)(199,40)";
onPage("long work can be cancelled", `#piece=${slowPiece}&to=10^18,77&v=1`, async (page) => {
  await page.click("#cancel");
  assert.equal(await shown(page, "answer"), "Cancelled.");
  await enter(page, "piece", "king");
  assert.equal(await shown(page, "answer"), "1000000000000000000");
});

for (const hash of ["#piece=zebra&to=1", "#v=9", "#zoom=x&v=1", "#piece=%E0%A4&v=1", "#__proto__=1&v=1"]) {
  onPage(`the damaged link ${hash} gives a message`, hash, async (page) => {
    assert.match(await shown(page, "notice"), /damaged/);
    assert.equal(await shown(page, "answer"), "4");
  });
}

onPage("text in a link stays text", `#piece=${encodeURIComponent("<img src=x>';id")}&v=1`, async (page) => {
  assert.match(await shown(page, "answer"), /<img src=x>/);
  assert.equal(await page.locator("img").count(), 0);
  assert.match(await shown(page, "command"), /'<img src=x>'\\'';id'/);
});
