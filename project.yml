title: "Train spacy-enhance on your own texts"
description: >-
  Trains the summarizer's statistics on a corpus, scores them against the shipped ones, and packages
  a pipeline that carries them. To use your own corpus:
  `spacy project run all . --vars.corpus PATH`. See docs/training.md.

vars:
  # JSONL, a DocBin or a folder of texts, with or without summaries.
  corpus: "assets/corpus.jsonl"
  parser: "en_core_web_sm"
  # The length of the summaries that are scored; near that of the corpus's own is best.
  max_words: 40
  name: "summarizer"
  version: "0.1.0"
  # The folder with the texts of the shipped tables (spacy_enhance/lexicon/data/statistics/NOTICE).
  open_corpora: "assets/open"
  # WordNet 3.0's database files, where Debian's wordnet-base puts them.
  wordnet: "/usr/share/wordnet"
  # For the papers' experiments: stories with summaries (and a "category", for the domain study), and other
  # stories of the same domain to train Seed and Grow on. See docs/papers.md.
  papers_test: "corpus/dev.jsonl"
  papers_train: "corpus/train.jsonl"

directories: ["assets", "packages"]

# Optional: spacy project assets --extra
assets:
  - dest: "assets/scitldr/train.jsonl"
    url: "https://raw.githubusercontent.com/allenai/scitldr/5ccad9c00a60ad75c9e04abf7f27d0f53f983b20/SciTLDR-Data/SciTLDR-A/train.jsonl"
    checksum: "a73103de10a30941947972e707481a89"
    description: "SciTLDR (Cachola et al. 2020, Apache-2.0): abstracts with one-sentence summaries"
    extra: true
  - dest: "assets/scitldr/dev.jsonl"
    url: "https://raw.githubusercontent.com/allenai/scitldr/5ccad9c00a60ad75c9e04abf7f27d0f53f983b20/SciTLDR-Data/SciTLDR-A/dev.jsonl"
    checksum: "4f4986b13431148fa303c65ad110a4af"
    description: "SciTLDR's development set"
    extra: true

workflows:
  all: [prepare, train, evaluate, package]
  scitldr: [train-scitldr, evaluate-scitldr]
  papers: [prepare, cheung-penn, seed-and-grow]

commands:
  - name: prepare
    help: "Check the corpus, and keep every fifth entry with summaries for evaluation"
    script:
      - 'python scripts/prepare.py "${vars.corpus}" corpus'
    deps: ["${vars.corpus}", "scripts/prepare.py"]
    outputs: ["corpus/train.jsonl", "corpus/dev.jsonl"]

  - name: train
    help: "Count the statistics and, given summaries, refit the concept weights"
    script:
      - "python -m spacy_enhance train corpus/train.jsonl --output training/statistics --parser ${vars.parser}"
    deps: ["corpus/train.jsonl"]
    outputs: ["training/statistics"]

  - name: evaluate
    help: "Score summaries with the shipped and with the trained statistics"
    script:
      - "python scripts/compare.py corpus/dev.jsonl training/statistics metrics ${vars.parser} ${vars.max_words}"
    deps: ["corpus/dev.jsonl", "training/statistics"]
    no_skip: true

  - name: package
    help: "Package a pipeline that carries the trained statistics"
    script:
      - "python scripts/assemble.py training/statistics training/pipeline ${vars.parser}"
      - "python -m spacy package training/pipeline packages --name ${vars.name} --version ${vars.version} --force"
    deps: ["training/statistics", "scripts/assemble.py"]
    outputs: ["packages/en_${vars.name}-${vars.version}/dist/en_${vars.name}-${vars.version}.tar.gz"]

  - name: train-scitldr
    help: "Train on SciTLDR (first: spacy project assets --extra)"
    script:
      - "python -m spacy_enhance train assets/scitldr/train.jsonl --output training/scitldr --parser ${vars.parser}"
    deps: ["assets/scitldr/train.jsonl"]
    outputs: ["training/scitldr"]

  - name: evaluate-scitldr
    help: "Score the shipped and the SciTLDR statistics on SciTLDR's development set"
    script:
      - "python scripts/compare.py assets/scitldr/dev.jsonl training/scitldr metrics/scitldr ${vars.parser} 30"
    deps: ["assets/scitldr/dev.jsonl", "training/scitldr"]
    no_skip: true

  - name: cheung-penn
    help: "Repeat Cheung and Penn's Tables 1 to 3 on vars.papers_test"
    script:
      - 'python -m spacy_enhance evaluate "${vars.papers_test}" --experiment enhancement --output metrics/papers --parser ${vars.parser}'
      - 'python -m spacy_enhance evaluate "${vars.papers_test}" --experiment provenance --output metrics/papers --parser ${vars.parser}'
    deps: ["${vars.papers_test}"]
    no_skip: true

  - name: seed-and-grow
    help: "Train on vars.papers_train, and draw Wan et al.'s Figures 3 to 5 for vars.papers_test"
    script:
      - 'python -m spacy_enhance train "${vars.papers_train}" --output training/papers --parser ${vars.parser}'
      - 'python -m spacy_enhance evaluate "${vars.papers_test}" --experiment selection --statistics training/papers --output metrics/papers'
    no_skip: true

  - name: ship-statistics
    help: "Rebuild the tables that the package ships, from the folder vars.open_corpora"
    script:
      - >-
        python -m spacy_enhance train --output training/shipped --no-back-off
        "${vars.open_corpora}/oanc_911report.jsonl"
        "${vars.open_corpora}/oanc_government.jsonl"
        "${vars.open_corpora}/oanc_plos.jsonl"
        "${vars.open_corpora}/state_of_the_union.jsonl"
        --news "${vars.open_corpora}/wikinews.jsonl"
        --news "${vars.open_corpora}/onestop.jsonl"
      - "python scripts/ship.py training/shipped spacy_enhance/lexicon/data/statistics"
    deps: ["${vars.open_corpora}"]
    no_skip: true

  - name: ship-wordnet
    help: "Rebuild the WordNet arrays that the package ships, from the folder vars.wordnet"
    script:
      - 'python -m spacy_enhance.training.wordnet "${vars.wordnet}"'
    deps: ["${vars.wordnet}"]
    no_skip: true
