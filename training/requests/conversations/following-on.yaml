# Model-written and model-labelled: what a follow-up keeps of the last question, and what it leaves behind.
conversations:
  - name: "following on broadband"
    turns:
      - user: "how many in broadband-calls.csv mention dropouts, by region"
        means:
          - { tool: read_rows, rows: { file: broadband-calls.csv, found: true }, arguments: { group_by: [region] } }
      - user: "and routers?"
        means:
          - { tool: read_rows, rows: { file: broadband-calls.csv, found: true }, arguments: { group_by: [region] } }
      - user: "and billing?"
        means:
          - { tool: read_rows, rows: { file: broadband-calls.csv, found: true }, arguments: { group_by: [region] } }
      - user: "how many callers gave a csat of 4 or 5"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [csat=4|5] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "following on broadband 2"
    turns:
      - user: "broadband-calls.csv: how many mention buffering"
        means:
          - {
              tool: search_texts,
              rows: { file: broadband-calls.csv },
              arguments: { query: { has: buffering }, all: { any_of: [true, null] } },
            }
      - user: "how many of those are in Wales"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [region=Wales], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many in the whole file talk about contracts"
        means:
          - {
              tool: search_texts,
              rows: { file: broadband-calls.csv },
              arguments: { query: { has: contract }, all: { any_of: [true, null] } },
            }
      - user: "how many people are in Scotland"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [region=Scotland] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "export the buffering calls to excel"
        means:
          - {
              tool: search_texts,
              rows: { file: broadband-calls.csv },
              arguments: { query: { has: buffering }, all: true, out: $any },
            }
  - name: "following on taxi"
    turns:
      - user: "mentions of luggage by shift in taxi-trips.csv"
        means:
          - { tool: read_rows, rows: { file: taxi-trips.csv, found: true }, arguments: { group_by: [shift] } }
      - user: "and smell?"
        means:
          - { tool: read_rows, rows: { file: taxi-trips.csv, found: true }, arguments: { group_by: [shift] } }
      - user: "what about tipping"
        means:
          - { tool: read_rows, rows: { file: taxi-trips.csv, found: true }, arguments: { group_by: [shift] } }
      - user: "how many gave 1 or 2 stars"
        means:
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv, where: [passenger_stars=1|2] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "save the luggage notes as a spreadsheet for the fleet team"
        means:
          - {
              tool: search_texts,
              rows: { file: taxi-trips.csv },
              arguments: { query: { has: luggage }, all: true, out: $any },
            }
  - name: "following on taxi 2"
    turns:
      - user: "taxi-trips.csv: count the trips between 3 and 28 March 2026"
        means:
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv, where: [trip_date>=2026-03-03, trip_date<=2026-03-28] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "the end date should be 15 March"
        means:
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv, where: [trip_date>=2026-03-03, trip_date<=2026-03-15] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and the start date should be 5 March"
        means:
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv, where: [trip_date>=2026-03-05, trip_date<=2026-03-15] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "in the whole file, did sentiment get worse in Q3 2026 compared with Q2 2026?"
        means:
          - {
              tool: compare_groups,
              rows: { file: taxi-trips.csv, where: [trip_date=2026-Q2|2026-Q3] },
              arguments: { by: trip_date, of: sentiment, period: quarter },
            }
  - name: "following on game"
    turns:
      - user: "how many reviews in game-reviews.csv mention lag by platform"
        means:
          - { tool: read_rows, rows: { file: game-reviews.csv, found: true }, arguments: { group_by: [platform] } }
      - user: "and bugs?"
        means:
          - { tool: read_rows, rows: { file: game-reviews.csv, found: true }, arguments: { group_by: [platform] } }
      - user: "and microtransactions?"
        means:
          - { tool: read_rows, rows: { file: game-reviews.csv, found: true }, arguments: { group_by: [platform] } }
      - user: "how many scored it over 80"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: [userScore>80] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "following on game 2"
    turns:
      - user: "in game-reviews.csv, has sentiment improved in Q2 2026 compared with Q1 2026?"
        means:
          - {
              tool: compare_groups,
              rows: { file: game-reviews.csv, where: [postedAt=2026-Q1|2026-Q2] },
              arguments: { by: postedAt, of: sentiment, period: quarter },
            }
      - user: "main themes in the whole file, keep it to about 6"
        means:
          - { tool: find_topics, rows: { file: game-reviews.csv }, arguments: { topics: 6 } }
      - user: "write it up with no quotes"
        means:
          - { tool: write_report, rows: { file: game-reviews.csv }, arguments: { without_quotes: true, out: $any } }
  - name: "following on housing"
    turns:
      - user: "housing_repairs.csv, how many mention leaks per estate"
        means:
          - { tool: read_rows, rows: { file: housing_repairs.csv, found: true }, arguments: { group_by: [estate] } }
      - user: "and boilers?"
        means:
          - { tool: read_rows, rows: { file: housing_repairs.csv, found: true }, arguments: { group_by: [estate] } }
      - user: "how many tenants gave a 4 or a 5"
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [tenant_sat_score=4|5] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "following on housing 2"
    turns:
      - user: "how many jobs in housing_repairs.csv from 1 June 2026 to 30 June 2026"
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [date_reported>=2026-06-01, date_reported<=2026-06-30] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "the end date should be 20 June"
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [date_reported>=2026-06-01, date_reported<=2026-06-20] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what are the main themes overall, keep it to around 10"
        means:
          - { tool: find_topics, rows: { file: housing_repairs.csv }, arguments: { topics: 10 } }
      - user: "do the report without any quotes"
        means:
          - { tool: write_report, rows: { file: housing_repairs.csv }, arguments: { without_quotes: true, out: $any } }
  - name: "following on diner"
    turns:
      - user: 'how many in "diner cards.csv" mention portions, by venue'
        means:
          - { tool: read_rows, rows: { file: diner cards.csv, found: true }, arguments: { group_by: [venue] } }
      - user: "and noise?"
        means:
          - { tool: read_rows, rows: { file: diner cards.csv, found: true }, arguments: { group_by: [venue] } }
      - user: "and wine?"
        means:
          - { tool: read_rows, rows: { file: diner cards.csv, found: true }, arguments: { group_by: [venue] } }
      - user: "how many gave a 9 or 10"
        means:
          - {
              tool: read_rows,
              rows: { file: diner cards.csv, where: [foodScore=9|10] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "save the wine comments to excel"
        means:
          - {
              tool: search_texts,
              rows: { file: diner cards.csv },
              arguments: { query: { has: wine }, all: true, out: $any },
            }
  - name: "following on diner 2"
    turns:
      - user: '"diner cards.csv": did the mood get worse in Q4 2026 compared to Q3 2026?'
        means:
          - {
              tool: compare_groups,
              rows: { file: diner cards.csv, where: [dinedOn=2026-Q3|2026-Q4] },
              arguments: { by: dinedOn, of: sentiment, period: quarter },
            }
      - user: "topics in the whole file, keep it to about 8"
        means:
          - { tool: find_topics, rows: { file: diner cards.csv }, arguments: { topics: 8 } }
      - user: "write this up, no verbatims"
        means:
          - { tool: write_report, rows: { file: diner cards.csv }, arguments: { without_quotes: true, out: $any } }
  - name: "following on leavers"
    turns:
      - user: "exit_interviews.csv: how many mention bonuses, by dept"
        means:
          - { tool: read_rows, rows: { file: exit_interviews.csv, found: true }, arguments: { group_by: [dept] } }
      - user: "and promotion?"
        means:
          - { tool: read_rows, rows: { file: exit_interviews.csv, found: true }, arguments: { group_by: [dept] } }
      - user: "how many rated their manager 1 or 2"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [mgr_rating=1|2] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "save the bonuses comments to a spreadsheet for HR"
        means:
          - {
              tool: search_texts,
              rows: { file: exit_interviews.csv },
              arguments: { query: { has: bonus }, all: true, out: $any },
            }
  - name: "following on leavers 2"
    turns:
      - user: "how many in exit_interviews.csv mention burnout"
        means:
          - {
              tool: search_texts,
              rows: { file: exit_interviews.csv },
              arguments: { query: { has: burnout }, all: { any_of: [true, null] } },
            }
      - user: "how many of them were in Finance"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [dept=Finance], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and in the whole file, how many mention commuting"
        means:
          - {
              tool: search_texts,
              rows: { file: exit_interviews.csv },
              arguments: { query: { has: commut }, all: { any_of: [true, null] } },
            }
      - user: "how many people retired"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [leaving_type=Retired] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "did sentiment fall in Q2 2026 compared with Q1 2026 in the whole file?"
        means:
          - {
              tool: compare_groups,
              rows: { file: exit_interviews.csv, where: [last_day=2026-Q1|2026-Q2] },
              arguments: { by: last_day, of: sentiment, period: quarter },
            }
