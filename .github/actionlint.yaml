paths:
  .github/workflows/site.yml:
    ignore:
      # GitHub's job context has these, and actionlint does not know them yet.
      - 'property "workflow_(ref|sha|repository)" is not defined'
