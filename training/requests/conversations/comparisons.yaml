# Model-written and model-labelled: comparisons on a part of the column that is compared.
conversations:
  - name: "patients.csv: compare topics by rating, "
    turns:
      - user: "patients.csv: compare topics by rating, where rating is under 6"
        means:
          - { tool: compare_groups, rows: { file: patients.csv, where: ["rating<6"] }, arguments: { by: rating } }
  - name: "which topics go with the rating in patie"
    turns:
      - user: "which topics go with the rating in patients.csv, only for ratings of 5 or less?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv, where: ["rating<=5"] }, arguments: { by: rating } }
  - name: "In patients.csv, what drives the rating?"
    turns:
      - user: "In patients.csv, what drives the rating? Leave out the 7s"
        means:
          - { tool: compare_groups, rows: { file: patients.csv, where: ["rating!=7"] }, arguments: { by: rating } }
  - name: "compare the topics of laptops.csv by sco"
    turns:
      - user: "compare the topics of laptops.csv by score where score > 1"
        means:
          - { tool: compare_groups, rows: { file: laptops.csv, where: ["score>1"] }, arguments: { by: score } }
  - name: "laptops.csv, which subjects go with pric"
    turns:
      - user: "laptops.csv, which subjects go with price, only where price is 449 or more"
        means:
          - { tool: compare_groups, rows: { file: laptops.csv, where: ["price>=449"] }, arguments: { by: price } }
  - name: "compare topics by stars in app reviews.c"
    turns:
      - user: "compare topics by stars in app reviews.csv, excluding 5 stars"
        means:
          - { tool: compare_groups, rows: { file: app reviews.csv, where: ["stars!=5"] }, arguments: { by: stars } }
  - name: "what goes with csat in bank_chats.csv wh"
    turns:
      - user: "what goes with csat in bank_chats.csv where csat is at least 2?"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv, where: ["csat>=2"] }, arguments: { by: csat } }
  - name: "bank_chats.csv compare topics by wait_mi"
    turns:
      - user: "bank_chats.csv compare topics by wait_minutes where wait_minutes < 40"
        means:
          - {
              tool: compare_groups,
              rows: { file: bank_chats.csv, where: ["wait_minutes<40"] },
              arguments: { by: wait_minutes },
            }
  - name: "which topics go with NPS in Diner Feedba"
    turns:
      - user: "which topics go with NPS in Diner Feedback 2026.csv, just where NPS is 8 or lower"
        means:
          - { tool: compare_groups, rows: { file: Diner Feedback 2026.csv, where: ["NPS<=8"] }, arguments: { by: NPS } }
  - name: "Compare sentiment by NPS in Diner Feedba"
    turns:
      - user: "Compare sentiment by NPS in Diner Feedback 2026.csv where NPS >= 3"
        means:
          - {
              tool: compare_groups,
              rows: { file: Diner Feedback 2026.csv, where: ["NPS>=3"] },
              arguments: { by: NPS, of: sentiment },
            }
  - name: "compare topics by region in bank_chats.c"
    turns:
      - user: "compare topics by region in bank_chats.csv where csat < 3"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv, where: ["csat<3"] }, arguments: { by: region } }
  - name: "compare topics by trust in patients.csv "
    turns:
      - user: "compare topics by trust in patients.csv where rating <= 2"
        means:
          - { tool: compare_groups, rows: { file: patients.csv, where: ["rating<=2"] }, arguments: { by: trust } }
