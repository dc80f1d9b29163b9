-- The README lies above nbs/, so its links to pages and pictures need that folder before them.
local function in_repository(element, key)
  if not FORMAT:match("html") and element[key]:match("^[%w_]+/") then
    element[key] = "nbs/" .. element[key]
  end
  return element
end

-- nbdev links each definition to its source. Only the deploying workflow knows the repository.
function Link(link)
  if link.target:match("^/?blob/") then
    local server, repository = os.getenv("GITHUB_SERVER_URL"), os.getenv("GITHUB_REPOSITORY")
    if not (server and repository) then return {} end
    link.target = server .. "/" .. repository .. "/" .. link.target:gsub("^/", "")
    return link
  end
  return in_repository(link, "target")
end

function Image(image)
  return in_repository(image, "src")
end
