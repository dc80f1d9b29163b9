project:
  output-dir: _docs

website:
  title: "gauc"
  site-url: "/"
  description: "Classify medical images with a frozen vision-language model and a few well-chosen cases"
  repo-branch: main
  repo-url: ""

format-links:
  - html
  - format: commonmark
    text: Markdown
