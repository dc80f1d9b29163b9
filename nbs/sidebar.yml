website:
  sidebar:
    contents:
      - index.ipynb
      - section: Tutorials
        contents:
          - tutorials/first_run.ipynb
          - tutorials/images.ipynb
          - tutorials/metadata.ipynb
          - tutorials/large_models.ipynb
          - tutorials/studies.ipynb
          - tutorials/selector.ipynb
          - tutorials/other_tools.ipynb
      - section: Reference
        contents:
          - reference/commands.ipynb
          - reference/formats.ipynb
          - reference/methods.ipynb
          - reference/results.ipynb
          - reference/speed.ipynb
          - reference/limits.ipynb
          - reference/departures.ipynb
      - section: Data
        contents:
          - data/cases.ipynb
          - data/loading.ipynb
          - data/reading.ipynb
          - data/matching.ipynb
          - data/identities.ipynb
          - data/parts.ipynb
          - data/folders.ipynb
          - data/locating.ipynb
          - data/datasets.ipynb
          - data/cells.ipynb
          - data/sources.ipynb
          - data/formats.ipynb
          - data/tables.ipynb
          - data/images.ipynb
          - data/metadata.ipynb
          - data/splits.ipynb
          - data/inspection.ipynb
          - data/download.ipynb
          - data/synthetic.ipynb
      - section: Prompts
        contents:
          - prompts/task.ipynb
          - prompts/messages.ipynb
          - prompts/replies.ipynb
          - prompts/portable.ipynb
      - section: The VLM
        contents:
          - vlm/local.ipynb
          - vlm/server.ipynb
          - vlm/protocol.ipynb
          - vlm/choice.ipynb
          - vlm/stock.ipynb
          - vlm/tokens.ipynb
          - vlm/tower.ipynb
          - vlm/prefixes.ipynb
          - vlm/families.ipynb
          - vlm/shifts.ipynb
          - vlm/language.ipynb
          - vlm/paraphrases.ipynb
          - vlm/adapter.ipynb
      - section: Teaching
        contents:
          - teaching/teach.ipynb
          - teaching/textures.ipynb
          - teaching/classes.ipynb
          - teaching/episodes.ipynb
          - teaching/learner.ipynb
      - section: Encoders
        contents:
          - encoders/image.ipynb
          - encoders/text.ipynb
          - encoders/precomputed.ipynb
          - encoders/fusion.ipynb
          - encoders/base.ipynb
      - section: Selection
        contents:
          - select/context.ipynb
          - select/gauc.ipynb
          - select/mmd.ipynb
          - select/emid.ipynb
          - select/variance.ipynb
          - select/objective.ipynb
          - select/search.ipynb
          - select/simple.ipynb
          - select/retrieval.ipynb
          - select/index.ipynb
          - select/dual.ipynb
          - select/memory.ipynb
      - section: Evidence
        contents:
          - evidence/combination.ipynb
          - evidence/cases.ipynb
          - evidence/calibration.ipynb
          - evidence/readout.ipynb
          - evidence/threshold.ipynb
          - evidence/conformal.ipynb
          - evidence/novelty.ipynb
      - section: The classifier
        contents:
          - classifier/classifier.ipynb
          - classifier/fitting.ipynb
          - classifier/prediction.ipynb
          - classifier/adding.ipynb
          - classifier/persistence.ipynb
          - classifier/folder.ipynb
          - classifier/migration.ipynb
      - section: Measures
        contents:
          - metrics/classification.ipynb
          - metrics/predictions.ipynb
          - metrics/intervals.ipynb
          - metrics/stability.ipynb
          - metrics/hallucination.ipynb
          - metrics/recovery.ipynb
          - metrics/significance.ipynb
      - section: Baselines
        contents:
          - baselines/base.ipynb
          - baselines/controls.ipynb
          - baselines/zero_shot.ipynb
          - baselines/mimic.ipynb
          - baselines/distillation.ipynb
          - baselines/dm.ipynb
          - baselines/tm.ipynb
          - baselines/d3r.ipynb
          - baselines/cnn.ipynb
          - baselines/forest.ipynb
          - baselines/text.ipynb
          - baselines/fusion.ipynb
          - baselines/training.ipynb
          - baselines/contract.ipynb
      - section: Studies
        contents:
          - study/grid.ipynb
          - study/plan.ipynb
          - study/cells.ipynb
          - study/bench.ipynb
          - study/running.ipynb
          - study/results.ipynb
          - study/tables.ipynb
          - study/estimate.ipynb
          - study/fingerprint.ipynb
      - section: Plots and reports
        contents:
          - report/pictures.ipynb
          - report/selection.ipynb
          - report/plots.ipynb
          - report/style.ipynb
          - report/html.ipynb
          - report/sections.ipynb
          - report/page.ipynb
          - report/origin.ipynb
      - section: Benchmarks
        contents:
          - benchmark/suite.ipynb
          - benchmark/timing.ipynb
          - benchmark/peers.ipynb
          - benchmark/prompting.ipynb
          - benchmark/vectors.ipynb
          - benchmark/processes.ipynb
          - benchmark/gpu.ipynb
      - section: Underneath
        contents:
          - api.ipynb
          - cli/main.ipynb
          - cli/commands.ipynb
          - models/checkpoints.ipynb
          - models/devices.ipynb
          - models/cluster.ipynb
          - display/gallery.ipynb
          - display/progress.ipynb
          - errors.ipynb
          - files.ipynb
          - provenance.ipynb
          - store.ipynb
      - section: Testing
        contents:
          - testing/fixtures.ipynb
          - testing/models.ipynb
          - testing/server.ipynb
          - testing/distilled.ipynb
          - testing/properties.ipynb
          - testing/defaults.ipynb
          - testing/faults.ipynb
          - testing/formats.ipynb
          - testing/openness.ipynb
          - testing/cluster.ipynb
          - testing/browser.ipynb
