vim.lsp.config('wick', {
  cmd = { 'wick', 'lsp' },
  filetypes = { 'python' },
  root_markers = { 'wick.toml', 'pyproject.toml', '__builtins__.pyi', '.git' },
})
vim.lsp.enable('wick')
