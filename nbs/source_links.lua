-- nbdev links each definition to its source. Only the deploying workflow knows the repository.
function Link(link)
  if link.target:match("^/?blob/") then
    local server, repository = os.getenv("GITHUB_SERVER_URL"), os.getenv("GITHUB_REPOSITORY")
    if not (server and repository) then return {} end
    link.target = server .. "/" .. repository .. "/" .. link.target:gsub("^/", "")
    return link
  end
end
