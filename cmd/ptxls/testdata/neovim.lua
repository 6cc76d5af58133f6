-- Drives ptxls through Neovim's own commands. "make editor" runs it from the root, with ptxls on the PATH.

local function expect(step, holds)
  if not vim.wait(10000, holds, 10) then
    local text = table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, true), "\n")
    error(("%s failed, with the text\n%s\nand the diagnostics %s"):format(step, text, vim.inspect(vim.diagnostic.get(0))))
  end
  io.write("ok  ", step, "\n")
end

local function line(number)
  return vim.fn.getline(number)
end

local function diagnostics()
  return table.concat(vim.tbl_map(function(d)
    return ("%d:%s"):format(d.lnum + 1, d.code)
  end, vim.diagnostic.get(0)), " ")
end

local function moveTo(text)
  vim.fn.cursor(1, 1)
  assert(vim.fn.search("\\V" .. text) > 0, "the text has no " .. text)
end

local function open(name, lines)
  local path = vim.fn.tempname() .. name
  vim.fn.writefile(lines, path)
  vim.cmd.edit(path)
  expect("open a " .. name, function()
    return #vim.lsp.get_clients({ bufnr = 0, name = "ptxls" }) == 1
  end)
end

local function applyFirstFix()
  vim.ui.select = function(items, _, choose)
    choose(items[1])
  end
  vim.lsp.buf.code_action()
end

local function floatingText()
  for _, window in ipairs(vim.api.nvim_list_wins()) do
    if vim.api.nvim_win_get_config(window).relative ~= "" then
      return table.concat(vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(window), 0, -1, true), "\n")
    end
  end
  return ""
end

-- The set-up is the manual's, so that the manual is tested too.
local manual = table.concat(vim.fn.readfile("docs/editor.md"), "\n")
assert(loadstring(manual:match("```lua\n(.-)```")))()
vim.cmd("filetype on")

open(".ptx", {
  ".version 8.0",
  ".target sm_80",
  ".address_size 64",
  ".global .u32 total;",
  ".visible .entry k()",
  "{",
  "  .reg .u32 index;",
  "  /* naïve 😀 */ mov.u32 index,%tid.x;",
  "  st.globl.u32 [total+4], index;",
  "  ret;",
  "}",
})
expect("diagnose", function()
  return diagnostics() == "9:unknown-modifier"
end)

moveTo("globl")
applyFirstFix()
expect("fix", function()
  return line(9) == "  st.global.u32 [total+4], index;"
end)
expect("lint", function()
  return diagnostics() == "9:bounds"
end)

moveTo("st.global")
vim.lsp.buf.hover()
expect("hover", function()
  return floatingText():find("store", 1, true) ~= nil
end)

moveTo("index,%tid")
vim.lsp.buf.rename("thread")
expect("rename", function()
  return line(7) == "  .reg .u32 thread;"
    and line(8) == "  /* naïve 😀 */ mov.u32 thread,%tid.x;"
    and line(9) == "  st.global.u32 [total+4], thread;"
end)

vim.lsp.buf.format()
expect("format", function()
  return line(9) == "\t/* naïve 😀 */ mov.u32 \tthread, %tid.x;"
end)

vim.bo.modified = false
open(".cu", { '__device__ void f(int& a) { asm("addd.s32 %0, %0, 1;" : "+r"(a)); }' })
expect("diagnose inline assembly", function()
  return diagnostics() == "1:unknown-instruction"
end)
moveTo("addd")
applyFirstFix()
expect("fix inline assembly", function()
  return line(1):find('asm("add.s32 %0', 1, true) ~= nil and diagnostics() == ""
end)
