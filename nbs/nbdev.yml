project:
  output-dir: _docs

website:
  title: "gauc"
  site-url: "/"
  description: "Classify medical images from few labels, by kernel ridge regression on embeddings and an optional vision-language model"
  repo-branch: main
  repo-url: ""

format-links:
  - html
  - format: commonmark
    text: Markdown
