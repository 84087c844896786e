# Model-written and model-labelled: a rarer tool, asked for on some of the rows.
conversations:
  - name: "some rows 1a"
    turns:
      - user: "check the tickets rated 2 in tickets.csv for sarcasm"
        means:
          - { tool: detect_sarcasm, rows: { file: tickets.csv, where: ["rating=2"] } }
  - name: "some rows 1b"
    turns:
      - user: "scan the tickets rated 2 in tickets.csv for irony"
        means:
          - { tool: detect_sarcasm, rows: { file: tickets.csv, where: ["rating=2"] } }
  - name: "some rows 1c"
    turns:
      - user: "go over the tickets rated 2 in tickets.csv for sarcastic remarks"
        means:
          - { tool: detect_sarcasm, rows: { file: tickets.csv, where: ["rating=2"] } }
  - name: "some rows 1d"
    turns:
      - user: "check the tickets rated 2 in tickets.csv for duplicates"
        means:
          - { tool: find_duplicates, rows: { file: tickets.csv, where: ["rating=2"] } }
  - name: "some rows 2a"
    turns:
      - user: "check the chat tickets in tickets.csv for sarcasm"
        means:
          - { tool: detect_sarcasm, rows: { file: tickets.csv, where: ["channel=chat"] } }
  - name: "some rows 2b"
    turns:
      - user: "scan the chat tickets in tickets.csv for irony"
        means:
          - { tool: detect_sarcasm, rows: { file: tickets.csv, where: ["channel=chat"] } }
  - name: "some rows 2c"
    turns:
      - user: "go over the chat tickets in tickets.csv for sarcastic remarks"
        means:
          - { tool: detect_sarcasm, rows: { file: tickets.csv, where: ["channel=chat"] } }
  - name: "some rows 2d"
    turns:
      - user: "check the chat tickets in tickets.csv for duplicates"
        means:
          - { tool: find_duplicates, rows: { file: tickets.csv, where: ["channel=chat"] } }
  - name: "some rows 3a"
    turns:
      - user: "check the rows rated 5 in tickets.csv for sarcasm"
        means:
          - { tool: detect_sarcasm, rows: { file: tickets.csv, where: ["rating=5"] } }
  - name: "some rows 3b"
    turns:
      - user: "scan the rows rated 5 in tickets.csv for irony"
        means:
          - { tool: detect_sarcasm, rows: { file: tickets.csv, where: ["rating=5"] } }
  - name: "some rows 3c"
    turns:
      - user: "go over the rows rated 5 in tickets.csv for sarcastic remarks"
        means:
          - { tool: detect_sarcasm, rows: { file: tickets.csv, where: ["rating=5"] } }
  - name: "some rows 3d"
    turns:
      - user: "check the rows rated 5 in tickets.csv for duplicates"
        means:
          - { tool: find_duplicates, rows: { file: tickets.csv, where: ["rating=5"] } }
  - name: "some rows 4a"
    turns:
      - user: "check the email ones in tickets.csv for sarcasm"
        means:
          - { tool: detect_sarcasm, rows: { file: tickets.csv, where: ["channel=email"] } }
  - name: "some rows 4b"
    turns:
      - user: "scan the email ones in tickets.csv for irony"
        means:
          - { tool: detect_sarcasm, rows: { file: tickets.csv, where: ["channel=email"] } }
  - name: "some rows 4c"
    turns:
      - user: "go over the email ones in tickets.csv for sarcastic remarks"
        means:
          - { tool: detect_sarcasm, rows: { file: tickets.csv, where: ["channel=email"] } }
  - name: "some rows 4d"
    turns:
      - user: "check the email ones in tickets.csv for duplicates"
        means:
          - { tool: find_duplicates, rows: { file: tickets.csv, where: ["channel=email"] } }
  - name: "some rows 5a"
    turns:
      - user: "check the tickets rated 2 or less in tickets.csv for sarcasm"
        means:
          - { tool: detect_sarcasm, rows: { file: tickets.csv, where: ["rating<=2"] } }
  - name: "some rows 5b"
    turns:
      - user: "scan the tickets rated 2 or less in tickets.csv for irony"
        means:
          - { tool: detect_sarcasm, rows: { file: tickets.csv, where: ["rating<=2"] } }
  - name: "some rows 5c"
    turns:
      - user: "go over the tickets rated 2 or less in tickets.csv for sarcastic remarks"
        means:
          - { tool: detect_sarcasm, rows: { file: tickets.csv, where: ["rating<=2"] } }
  - name: "some rows 5d"
    turns:
      - user: "check the tickets rated 2 or less in tickets.csv for duplicates"
        means:
          - { tool: find_duplicates, rows: { file: tickets.csv, where: ["rating<=2"] } }
