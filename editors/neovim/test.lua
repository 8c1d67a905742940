-- Edits a small project as a user would, through Neovim's own client and commands.

local function save(path, text)
  vim.fn.mkdir(vim.fs.dirname(path), 'p')
  vim.fn.writefile(vim.split(text, '\n', { trimempty = true }), path)
end

save('pyproject.toml', '[tool.wick]\nimport-paths = ["lib"]')
save('__builtins__.pyi', [[
class Order:
    total: int
    def add_note(self, note: str) -> None: ...

def tax(net: int, rate: float = 0.2) -> int:
    """What is owed, in cents."""
]])
save('lib/fees.py', 'def fee(total: int):\n    return total // 10')
save('rules/price.py', [[
from json import dumps
from fees import fee

def price(order: Order, cap: Optional[int]) -> int:
    net = order.total + fee(order.total)
    if cap is not None:
        net = min(net, cap)
    print("😀 é", nett)
    return tax(net)
]])

-- Waits until `look` gives `wanted`.
local function expect(what, wanted, look)
  local seen
  local ok = vim.wait(60000, function()
    seen = look()
    return vim.deep_equal(seen, wanted)
  end, 20)
  assert(ok, ('%s: wanted %s, got %s'):format(what, vim.inspect(wanted), vim.inspect(seen)))
  print('ok: ' .. what)
end

local function go(pattern)
  vim.fn.cursor(1, 1)
  assert(vim.fn.search(pattern, 'c') ~= 0, pattern)
end

local function codes(buffer)
  return function()
    return vim.tbl_map(function(item) return item.code end, vim.diagnostic.get(buffer))
  end
end

local function here()
  return vim.fn.expand('%:t') .. ' ' .. vim.fn.expand('<cword>')
end

-- The text of the floating window that `open` makes, which is then closed.
local function popup(open)
  open()
  local window
  assert(vim.wait(60000, function()
    window = vim.b.lsp_floating_preview
    return window ~= nil and vim.api.nvim_win_is_valid(window)
  end, 20))
  local lines = vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(window), 0, -1, true)
  vim.api.nvim_win_close(window, true)
  return table.concat(lines, '\n')
end

local function shows(what, open, text)
  local shown = popup(open)
  assert(shown:find(text, 1, true), ('%s: wanted %s in %s'):format(what, text, shown))
  print('ok: ' .. what)
end

local exit_status
vim.lsp.config('wick', { on_exit = function(status) exit_status = status end })
vim.cmd('filetype on')
vim.cmd.edit('rules/price.py')
local script = vim.api.nvim_get_current_buf()
expect('a diagnostic', { 'undefined-name' }, codes(script))
local client = vim.lsp.get_clients({ name = 'wick' })[1]

go('nett')
expect('its column', vim.fn.col('.') - 1, function() return vim.diagnostic.get(script)[1].col end)
vim.lsp.buf.code_action({ apply = true })
expect('a quick fix', '    print("😀 é", net)', vim.api.nvim_get_current_line)
expect('no more diagnostics', {}, codes(script))

go('cap)$')
shows('a narrowed type', vim.lsp.buf.hover, 'cap: int\n')
go('tax(')
shows("the host's docstring", vim.lsp.buf.hover, 'What is owed, in cents.')
go('tax(\\zsnet')
shows('a signature', vim.lsp.buf.signature_help, 'tax(net: int, rate: float = 0.2) -> int')

vim.lsp.inlay_hint.enable(true)
expect('an inlay hint', { ': int' }, function()
  return vim.tbl_map(function(hint) return hint.inlay_hint.label end,
    vim.lsp.inlay_hint.get({ bufnr = script }))
end)

vim.api.nvim_buf_set_lines(script, 5, 5, true, { '    print(order.' })
expect('completion in a broken line', { 'add_note', 'total' }, function()
  local answer = client:request_sync('textDocument/completion', {
    textDocument = vim.lsp.util.make_text_document_params(script),
    position = { line = 5, character = 16 },
  }, 60000)
  return vim.tbl_map(function(item) return item.label end, answer.result.items)
end)
expect('a syntax error', { 'unbalanced-bracket' }, codes(script))
vim.api.nvim_buf_set_lines(script, 5, 6, true, {})

vim.lsp.buf.document_symbol()
expect('symbols', { '[Function] price' }, function()
  return vim.tbl_map(function(item) return item.text end, vim.fn.getloclist(0))
end)
vim.cmd.lclose()

for _, jump in ipairs({
  { 'tax(', '__builtins__.pyi tax' },
  { 'dumps', 'json.py dumps' },
  { 'fee(', 'fees.py fee' },
}) do
  vim.api.nvim_set_current_buf(script)
  go(jump[1])
  vim.lsp.buf.definition()
  expect('a definition in ' .. jump[2], jump[2], here)
end

expect('a second file', true, function() return vim.lsp.buf_is_attached(0, client.id) end)
vim.api.nvim_buf_set_lines(0, 0, 1, true, { 'def fee(total: int, extra: int):' })
expect('an unsaved edit of an import', { 'argument-mismatch' }, codes(script))
vim.api.nvim_buf_set_lines(0, 0, 1, true, { 'def fee(total: int):' })
expect('its undoing', {}, codes(script))

go('fee(')
vim.lsp.buf.references()
expect('references', 3, function() return #vim.fn.getqflist() end)
vim.cmd.cclose()
vim.lsp.buf.rename('levy')
expect('a rename across files', { 'from fees import levy' }, function()
  return vim.api.nvim_buf_get_lines(script, 1, 2, true)
end)

client:stop()
expect('a shutdown', 0, function() return exit_status end)
