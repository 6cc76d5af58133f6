// This test uses the packaged extension as a person would, and saves a screenshot of each step.

import assert from "node:assert/strict";
import { rm, symlink } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";
import type { Locator, Page } from "playwright-core";

import { openEditor } from "./editor";

const server = path.resolve("../../ptxls");

const kernel = `// Adds up a thread's index.
.version 8.0
.target sm_80
.address_size 64

.global .u32 total;

.visible .entry sum()
{
	.reg .pred %p;
	.reg .u32 %r<2>;

	mov.u32 %r1, %tid.x;
	setp.eq.u32 %p, %r1, 0;
	@%p bra done;
	red.globl.add.u32 [total+4], %r1;
done:
	ret;
}
`;

const source = `__device__ int next(int a)
{
    asm("addd.s32 %0, %0, 1;" : "+r"(a));
    return a;
}
`;

async function openFile(page: Page, name: string): Promise<void> {
  await page.getByRole("treeitem", { name }).first().dblclick();
  await page.getByRole("tab", { name, selected: true }).waitFor();
}

function line(page: Page, text: string): Locator {
  return page.locator(".view-line", { hasText: text });
}

/** Puts the cursor at a line and column, which count from 1. A tab is four columns wide. */
async function goTo(page: Page, position: string): Promise<void> {
  await page.keyboard.press("Control+G");
  await page.locator(".quick-input-box input").fill(`:${position}`);
  await page.keyboard.press("Enter");
  await page.locator(".quick-input-widget").waitFor({ state: "hidden" });
}

async function hover(page: Page, position: string, expected: string): Promise<void> {
  await goTo(page, position);
  await page.keyboard.press("Control+K");
  await page.keyboard.press("Control+I");
  await page.locator(".monaco-hover:visible", { hasText: expected }).waitFor();
}

async function offerFix(page: Page, position: string, expected: string): Promise<void> {
  await goTo(page, position);
  await page.keyboard.press("Control+.");
  await page.locator(".action-widget .focused", { hasText: expected }).waitFor();
}

async function problems(page: Page, errors: number, warnings: number): Promise<void> {
  const counts = new RegExp(`^\\s*${String(errors)}\\s+${String(warnings)}\\s*$`);
  await page.locator('[id="status.problems"]', { hasText: counts }).waitFor();
}

test("the extension in code-server", async (t) => {
  await rm("screenshots", { recursive: true, force: true });
  const { page, bin, configure } = await openEditor(t, { "kernel.ptx": kernel, "next.cu": source });
  const notice = (text: string): Locator => page.locator(".notification-toast", { hasText: text });

  // Each step builds on the one before, so the first failure ends the test.
  let steps = 0;
  const step = async (name: string, run: () => Promise<void>): Promise<void> => {
    try {
      await run();
      t.diagnostic(name);
    } finally {
      await page.screenshot({ path: `screenshots/${String(++steps).padStart(2, "0")}-${name}.png`, animations: "disabled" });
    }
  };

  await step("missing-server", async () => {
    await openFile(page, "kernel.ptx");
    assert.match(await notice('"ptxls" was not found').innerText(), /pip install/);
  });
  await step("ptx-error", async () => {
    await symlink(server, path.join(bin, "ptxls"));
    await page.getByRole("button", { name: "Try Again" }).click();
    await problems(page, 1, 0);
    await hover(page, "16:11", "unknown-modifier");
  });
  await step("ptx-fix", () => offerFix(page, "16:11", ".global"));
  await step("ptx-lint", async () => {
    await page.keyboard.press("Enter");
    await line(page, "red.global.add.u32").waitFor();
    await problems(page, 0, 1);
    await hover(page, "16:27", "bounds");
  });
  await step("ptx-hover", () => hover(page, "14:7", "setp.eq.u32"));
  await step("ptx-completion", async () => {
    await goTo(page, "15:99");
    await page.keyboard.type(" @");
    await page.locator(".suggest-widget .monaco-list-row", { hasText: "%p" }).waitFor();
    assert.equal(await page.locator(".suggest-widget .monaco-list-row").count(), 1);
  });
  await step("ptx-fix-on-save", async () => {
    await page.keyboard.press("Escape");
    for (let left = "; @".length; left > 0; left--) {
      await page.keyboard.press("Backspace");
    }
    await line(page, "done;").waitFor({ state: "detached" });
    await page.keyboard.press("Control+S");
    await line(page, "done;").waitFor();
    await problems(page, 0, 1);
  });
  await step("cuda-error", async () => {
    await openFile(page, "next.cu");
    await problems(page, 1, 1);
    await hover(page, "3:12", "unknown-instruction");
  });
  await step("cuda-fix", () => offerFix(page, "3:12", "add"));
  await step("cuda-fixed", async () => {
    await page.keyboard.press("Enter");
    await line(page, '"add.s32').waitFor();
    await problems(page, 0, 1);
  });
  await step("cuda-has-no-formatter", async () => {
    await page.keyboard.press("Control+Shift+I");
    await page.getByText("There is no formatter for 'cuda-cpp' files").first().waitFor();
  });
  await step("wrong-path", async () => {
    await page.keyboard.press("Escape");
    await configure({ "ptxpeg.serverPath": "/no/such/ptxls" });
    await notice('"/no/such/ptxls" was not found').waitFor();
    await problems(page, 0, 0);
  });
  await step("right-path", async () => {
    await configure({ "ptxpeg.serverPath": server });
    await problems(page, 0, 1);
  });
});
