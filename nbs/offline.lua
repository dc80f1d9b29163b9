-- Quarto fetches RequireJS and jQuery from a CDN for any page with an HTML output, such as a
-- table. No output here uses them, and the site must work with no network.
function Meta(meta)
  if not meta["header-includes"] then return nil end
  local function without_fetches(block)
    block.text = block.text
      :gsub('<script src="https://cdn%.jsdelivr%.net/[^>]*></script>', "")
      :gsub("<script[^>]*>define%('jquery'.-</script>", "")
    return block
  end
  for number, include in ipairs(meta["header-includes"]) do
    meta["header-includes"][number] = pandoc.Blocks(include):walk({ RawBlock = without_fetches })
  end
  return meta
end
