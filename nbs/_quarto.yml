project:
  type: website

format:
  html:
    theme: [cosmo, offline.scss]
    html-math-method: mathml
    css: styles.css
    code-overflow: wrap
    toc: true
    tbl-colwidths: false
    grid:
      body-width: 960px

website:
  navbar:
    background: primary
    search: true
  sidebar:
    style: floating
    collapse-level: 1

filters: [source_links.lua, offline.lua]

metadata-files: [nbdev.yml, sidebar.yml]
