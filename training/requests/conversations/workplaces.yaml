# Model-written and model-labelled, from the tools' schemas and the tables alone.
conversations:
  - name: "t4 exit first look"
    turns:
      - user: "whats in exit_interviews.csv"
        means:
          - { tool: inspect_file, rows: { file: exit_interviews.csv } }
      - user: "how many left from each department"
        means:
          - { tool: read_rows, rows: { file: exit_interviews.csv }, arguments: { group_by: [dept] } }
      - user: "leave out the retirees"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [leaving_type!=Retired] },
              arguments: { group_by: [dept] },
            }
      - user: "and the redundancies too"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [leaving_type!=Retired|Redundancy] },
              arguments: { group_by: [dept] },
            }
      - user: "sorry i wanted it by grade, not department"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [leaving_type!=Retired|Redundancy] },
              arguments: { group_by: [job_grade] },
            }
      - user: "ok that makes sense"
        means: []
  - name: "t4 exit tenure"
    turns:
      - user: "exit_interviews.csv how many were here less than 12 months"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [tenure_months<12] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and 12 to 24?"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [tenure_months>=12, tenure_months<=24] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "make that 12 to 36"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [tenure_months>=12, tenure_months<=36] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what do they write about"
        means:
          - { tool: find_topics, rows: { file: exit_interviews.csv, where: [tenure_months>=12, tenure_months<=36] } }
      - user: "show 3 from topic 1"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [tenure_months>=12, tenure_months<=36, topic=1] },
              arguments: { limit: 3 },
            }
  - name: "t4 exit salary"
    turns:
      - user: "average salary in exit_interviews.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv },
              arguments: { limit: { any_of: [0, null] }, mean: final_salary },
            }
      - user: "without the manager grade"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [job_grade!=G4 - Manager] },
              arguments: { limit: { any_of: [0, null] }, mean: final_salary },
            }
      - user: "split that by dept"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [job_grade!=G4 - Manager] },
              arguments: { group_by: [dept], mean: final_salary },
            }
      - user: "across all grades, how many earned between 30k and 45k"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [final_salary>=30000, final_salary<=45000] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "of those, how many didn't resign"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: exit_interviews.csv,
                  where: [final_salary>=30000, final_salary<=45000, leaving_type!=Resigned],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "list them"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: exit_interviews.csv,
                  where: [final_salary>=30000, final_salary<=45000, leaving_type!=Resigned],
                },
              arguments: { limit: { any_of: [$any, null] } },
            }
  - name: "t4 exit complaints"
    turns:
      - user: "top complaints in exit_interviews.csv please"
        means:
          - { tool: find_topics, rows: { file: exit_interviews.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: exit_interviews.csv, where: [sentiment=negative] } }
      - user: "just support"
        means:
          - {
              tool: find_topics,
              rows: { file: exit_interviews.csv, where: [dept=Customer Support, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: exit_interviews.csv, where: [dept=Customer Support, sentiment=negative] },
            }
      - user: "no wait, everyone except support"
        means:
          - {
              tool: find_topics,
              rows: { file: exit_interviews.csv, where: [dept!=Customer Support, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: exit_interviews.csv, where: [dept!=Customer Support, sentiment=negative] },
            }
      - user: "what are those same people asking for"
        means:
          - {
              tool: find_topics,
              rows: { file: exit_interviews.csv, where: [dept!=Customer Support, feedback_kinds=request] },
            }
      - user: "can you email that to HR"
        means: []
  - name: "t4 exit dates"
    turns:
      - user: "leavers per month in exit_interviews.csv"
        means:
          - { tool: read_rows, rows: { file: exit_interviews.csv }, arguments: { group_by: [last_day], period: month } }
      - user: "quarters would be easier"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv },
              arguments: { group_by: [last_day], period: quarter },
            }
      - user: "not 2025"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [last_day=2026] },
              arguments: { group_by: [last_day], period: quarter },
            }
      - user: "how many went between march and august 2026"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [last_day>=2026-03, last_day<=2026-08] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "i meant september, not august"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [last_day>=2026-03, last_day<=2026-09] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "break those down by main reason"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [last_day>=2026-03, last_day<=2026-09] },
              arguments: { group_by: [primary_reason] },
            }
  - name: "t4 exit rehire"
    turns:
      - user: "how many in exit_interviews.csv can't be rehired"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [rehire_eligible=N] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "which departments were they in"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [rehire_eligible=N] },
              arguments: { group_by: [dept] },
            }
      - user: "now the ones who can"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [rehire_eligible=Y] },
              arguments: { group_by: [dept] },
            }
      - user: "only senior grade"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [rehire_eligible=Y, job_grade=G3 - Senior] },
              arguments: { group_by: [dept] },
            }
      - user: "save those people to boomerang.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [rehire_eligible=Y, job_grade=G3 - Senior] },
              arguments: { out: { has: boomerang.xlsx } },
            }
      - user: "lovely, ta"
        means: []
  - name: "t4 exit burnout"
    turns:
      - user: "does anyone mention burnout in exit_interviews.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: exit_interviews.csv },
              arguments: { query: { has: burn }, all: { any_of: [true, null] } },
            }
      - user: "how many talk about overtime"
        means:
          - {
              tool: search_texts,
              rows: { file: exit_interviews.csv },
              arguments: { query: { has: overtime }, all: true },
            }
      - user: "not counting the warehouse"
        means:
          - {
              tool: search_texts,
              rows: { file: exit_interviews.csv, where: [dept!=Warehouse Ops] },
              arguments: { query: { has: overtime }, all: true },
            }
      - user: "try bullying instead, all departments"
        means:
          - {
              tool: search_texts,
              rows: { file: exit_interviews.csv },
              arguments: { query: { has: bully }, all: { any_of: [true, null] } },
            }
      - user: "put those matches in a file called concerns.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, found: true },
              arguments: { out: { has: concerns.csv } },
            }
          - {
              tool: search_texts,
              rows: { file: exit_interviews.csv },
              arguments: { query: { has: bully }, all: { any_of: [true, null] }, out: { has: concerns.csv } },
            }
  - name: "t4 exit managers"
    turns:
      - user: "show people who rated their manager 2 or less in exit_interviews.csv"
        means:
          - { tool: read_rows, rows: { file: exit_interviews.csv, where: [mgr_rating<=2] } }
      - user: "not from finance or sales"
        means:
          - { tool: read_rows, rows: { file: exit_interviews.csv, where: [mgr_rating<=2, dept!=Finance|Field Sales] } }
      - user: "longest serving first"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [mgr_rating<=2, dept!=Finance|Field Sales] },
              arguments: { sort: [tenure_months desc] },
            }
      - user: "whole file now: which topics go with low manager ratings?"
        means:
          - { tool: compare_groups, rows: { file: exit_interviews.csv }, arguments: { by: mgr_rating } }
      - user: "avg manager score for each grade"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv },
              arguments: { group_by: [job_grade], mean: mgr_rating },
            }
  - name: "t4 exit reasons"
    turns:
      - user: "count exit_interviews.csv by primary reason"
        means:
          - { tool: read_rows, rows: { file: exit_interviews.csv }, arguments: { group_by: [primary_reason] } }
      - user: "drop the blanks"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [primary_reason!=] },
              arguments: { group_by: [primary_reason] },
            }
      - user: "show me the ones with no reason filled in"
        means:
          - { tool: read_rows, rows: { file: exit_interviews.csv, where: [primary_reason=] } }
      - user: "how many left over pay or workload"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [primary_reason=Pay and benefits|Workload] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "pay only, and not entry level"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [primary_reason=Pay and benefits, job_grade!=G1 - Entry] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "hm, I'd have guessed more"
        means: []
  - name: "t4 exit topics"
    turns:
      - user: "find the themes in exit_interviews.csv"
        means:
          - { tool: find_topics, rows: { file: exit_interviews.csv } }
      - user: "can i have exactly 6 topics"
        means:
          - { tool: find_topics, rows: { file: exit_interviews.csv }, arguments: { topics: 6 } }
      - user: "call topic 2 Progression"
        means:
          - { tool: label_topics, rows: { file: exit_interviews.csv }, arguments: { labels: [2=Progression] } }
      - user: "oops i meant Promotion"
        means:
          - { tool: label_topics, rows: { file: exit_interviews.csv }, arguments: { labels: [2=Promotion] } }
      - user: "0 and 3 are the same thing, join them"
        means:
          - {
              tool: label_topics,
              rows: { file: exit_interviews.csv },
              arguments: { merge: { any_of: [[0+3], [3+0]] } },
            }
      - user: "write it up in Word"
        means:
          - { tool: write_report, rows: { file: exit_interviews.csv }, arguments: { out: { has: .docx } } }
  - name: "t4 exit mood"
    turns:
      - user: "are the comments in exit_interviews.csv mostly positive or negative"
        means:
          - { tool: detect_sentiment, rows: { file: exit_interviews.csv } }
          - { tool: read_rows, rows: { file: exit_interviews.csv }, arguments: { group_by: [sentiment] } }
      - user: "let me read five negative ones"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [sentiment=negative] },
              arguments: { limit: 5 },
            }
      - user: "five that aren't negative"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [sentiment!=negative] },
              arguments: { limit: 5 },
            }
      - user: "does the mood differ between departments"
        means:
          - { tool: compare_groups, rows: { file: exit_interviews.csv }, arguments: { by: dept, of: sentiment } }
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv },
              arguments:
                {
                  group_by: { any_of: [[dept, sentiment], [sentiment, dept]] },
                  share_of: { any_of: [dept, sentiment, null] },
                },
            }
      - user: "how many negative comments from people who left before july 2025"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [sentiment=negative, last_day<2025-07-01] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "t4 exit report"
    turns:
      - user: "I need a report on exit_interviews.csv for last year only"
        means:
          - {
              tool: write_report,
              rows: { file: exit_interviews.csv, where: [last_day=2026] },
              arguments: { out: { any_of: [{ has: .html }, null] } },
            }
      - user: "redo it without the end of contract people"
        means:
          - {
              tool: write_report,
              rows: { file: exit_interviews.csv, where: [last_day=2026, leaving_type!=End of contract] },
              arguments: { out: { any_of: [{ has: .html }, null] } },
            }
      - user: "same but titled Leavers 2026"
        means:
          - {
              tool: write_report,
              rows: { file: exit_interviews.csv, where: [last_day=2026, leaving_type!=End of contract] },
              arguments: { title: Leavers 2026, out: { any_of: [{ has: .html }, null] } },
            }
      - user: "separately, the 5 lowest paid in the whole file"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv },
              arguments: { sort: { any_of: [[final_salary], [final_salary asc]] }, limit: 5 },
            }
      - user: "no, highest"
        means:
          - { tool: read_rows, rows: { file: exit_interviews.csv }, arguments: { sort: [final_salary desc], limit: 5 } }
  - name: "t4 remote preference"
    turns:
      - user: "open Remote Work Survey (Responses).csv"
        means:
          - { tool: inspect_file, rows: { file: Remote Work Survey (Responses).csv } }
          - { tool: read_rows, rows: { file: Remote Work Survey (Responses).csv } }
      - user: "which arrangement do people prefer"
        means:
          - {
              tool: read_rows,
              rows: { file: Remote Work Survey (Responses).csv },
              arguments: { group_by: [Which arrangement would you prefer?] },
            }
      - user: "ignore the no preference ones"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: Remote Work Survey (Responses).csv,
                  where: [Which arrangement would you prefer?!=No preference],
                },
              arguments: { group_by: [Which arrangement would you prefer?] },
            }
      - user: "same for legal only"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: Remote Work Survey (Responses).csv,
                  where: [Which arrangement would you prefer?!=No preference, Which team are you in?=Legal],
                },
              arguments: { group_by: [Which arrangement would you prefer?] },
            }
      - user: "not legal sorry, marketing"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: Remote Work Survey (Responses).csv,
                  where: [Which arrangement would you prefer?!=No preference, Which team are you in?=Marketing],
                },
              arguments: { group_by: [Which arrangement would you prefer?] },
            }
      - user: "great thank you"
        means: []
  - name: "t4 remote days"
    turns:
      - user: "In Remote Work Survey (Responses).csv how many work from home 2-4 days"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: Remote Work Survey (Responses).csv,
                  where:
                    [How many days a week do you work from home?>=2, How many days a week do you work from home?<=4],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many never do"
        means:
          - {
              tool: read_rows,
              rows:
                { file: Remote Work Survey (Responses).csv, where: [How many days a week do you work from home?=0] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "at least 3 days?"
        means:
          - {
              tool: read_rows,
              rows:
                { file: Remote Work Survey (Responses).csv, where: [How many days a week do you work from home?>=3] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many of them don't have a dedicated workspace"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: Remote Work Survey (Responses).csv,
                  where:
                    [How many days a week do you work from home?>=3, Do you have a dedicated workspace at home?=No],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "show me what they wrote"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: Remote Work Survey (Responses).csv,
                  where:
                    [How many days a week do you work from home?>=3, Do you have a dedicated workspace at home?=No],
                },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "export those rows as desks.csv"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: Remote Work Survey (Responses).csv,
                  where:
                    [How many days a week do you work from home?>=3, Do you have a dedicated workspace at home?=No],
                },
              arguments: { out: { has: desks.csv } },
            }
  - name: "t4 remote connected"
    turns:
      - user: "Remote Work Survey (Responses).csv - count the answers to the feeling connected question"
        means:
          - {
              tool: read_rows,
              rows: { file: Remote Work Survey (Responses).csv },
              arguments: { group_by: [I feel connected to my colleagues] },
            }
      - user: "how many disagree or strongly disagree"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: Remote Work Survey (Responses).csv,
                  where: [I feel connected to my colleagues=Disagree|Strongly disagree],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what teams are they on"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: Remote Work Survey (Responses).csv,
                  where: [I feel connected to my colleagues=Disagree|Strongly disagree],
                },
              arguments: { group_by: [Which team are you in?] },
            }
      - user: "just the strongly ones"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: Remote Work Survey (Responses).csv,
                  where: [I feel connected to my colleagues=Strongly disagree],
                },
              arguments: { group_by: [Which team are you in?] },
            }
      - user: "main themes for everybody who didn't answer neutral"
        means:
          - {
              tool: find_topics,
              rows: { file: Remote Work Survey (Responses).csv, where: [I feel connected to my colleagues!=Neutral] },
            }
  - name: "t4 remote commute"
    turns:
      - user: "average work life balance by commute in Remote Work Survey (Responses).csv"
        means:
          - {
              tool: read_rows,
              rows: { file: Remote Work Survey (Responses).csv },
              arguments: { group_by: [How long is your commute?], mean: Rate your work-life balance (1-10) },
            }
      - user: "take IT out"
        means:
          - {
              tool: read_rows,
              rows: { file: Remote Work Survey (Responses).csv, where: [Which team are you in?!=IT Service Desk] },
              arguments: { group_by: [How long is your commute?], mean: Rate your work-life balance (1-10) },
            }
      - user: "put IT back and do it by team"
        means:
          - {
              tool: read_rows,
              rows: { file: Remote Work Survey (Responses).csv },
              arguments: { group_by: [Which team are you in?], mean: Rate your work-life balance (1-10) },
            }
      - user: "how many commute more than 30 min"
        means:
          - {
              tool: read_rows,
              rows:
                { file: Remote Work Survey (Responses).csv, where: [How long is your commute?=31-60 min|Over an hour] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and of those who doesn't want hybrid? just the number"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: Remote Work Survey (Responses).csv,
                  where:
                    [How long is your commute?=31-60 min|Over an hour, Which arrangement would you prefer?!=Hybrid],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "my own commute is 90 minutes lol"
        means: []
  - name: "t4 remote equipment"
    turns:
      - user: "tally the equipment people need in Remote Work Survey (Responses).csv, they could tick several"
        means:
          - {
              tool: read_rows,
              rows: { file: Remote Work Survey (Responses).csv },
              arguments: { group_by: [What equipment do you still need?], split: { any_of: [;, auto] } },
            }
      - user: "for the design team"
        means:
          - {
              tool: read_rows,
              rows: { file: Remote Work Survey (Responses).csv, where: [Which team are you in?=Product Design] },
              arguments: { group_by: [What equipment do you still need?], split: { any_of: [;, auto] } },
            }
      - user: "how many need a monitor, all teams"
        means:
          - {
              tool: read_rows,
              rows: { file: Remote Work Survey (Responses).csv, where: [What equipment do you still need?~Monitor] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "chair i mean"
        means:
          - {
              tool: read_rows,
              rows: { file: Remote Work Survey (Responses).csv, where: [What equipment do you still need?~Chair] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many left the equipment question empty"
        means:
          - {
              tool: read_rows,
              rows: { file: Remote Work Survey (Responses).csv, where: [What equipment do you still need?=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "order 30 chairs for me"
        means: []
  - name: "t4 remote balance"
    turns:
      - user: "show balance scores under 4 from Remote Work Survey (Responses).csv"
        means:
          - {
              tool: read_rows,
              rows: { file: Remote Work Survey (Responses).csv, where: [Rate your work-life balance (1-10)<4] },
            }
      - user: "include 4"
        means:
          - {
              tool: read_rows,
              rows: { file: Remote Work Survey (Responses).csv, where: [Rate your work-life balance (1-10)<=4] },
            }
      - user: "what are they complaining about"
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: Remote Work Survey (Responses).csv,
                  where: [Rate your work-life balance (1-10)<=4, feedback_kinds=problem],
                },
            }
          - {
              tool: find_topics,
              rows:
                {
                  file: Remote Work Survey (Responses).csv,
                  where: [Rate your work-life balance (1-10)<=4, sentiment=negative],
                },
            }
      - user: "what about the 5 to 8 group"
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: Remote Work Survey (Responses).csv,
                  where:
                    [
                      Rate your work-life balance (1-10)>=5,
                      Rate your work-life balance (1-10)<=8,
                      feedback_kinds=problem,
                    ],
                },
            }
          - {
              tool: find_topics,
              rows:
                {
                  file: Remote Work Survey (Responses).csv,
                  where:
                    [Rate your work-life balance (1-10)>=5, Rate your work-life balance (1-10)<=8, sentiment=negative],
                },
            }
      - user: "how many scored above 8 but dont want fully remote"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: Remote Work Survey (Responses).csv,
                  where: [Rate your work-life balance (1-10)>8, Which arrangement would you prefer?!=Fully remote],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "t4 remote search"
    turns:
      - user: "search Remote Work Survey (Responses).csv for loneliness"
        means:
          - {
              tool: search_texts,
              rows: { file: Remote Work Survey (Responses).csv },
              arguments: { query: { has: lonel }, all: { any_of: [true, null] } },
            }
      - user: "anything on childcare?"
        means:
          - {
              tool: search_texts,
              rows: { file: Remote Work Survey (Responses).csv },
              arguments: { query: { has: child }, all: { any_of: [true, null] } },
            }
      - user: "only from people who wfh no more than 2 days"
        means:
          - {
              tool: search_texts,
              rows:
                { file: Remote Work Survey (Responses).csv, where: [How many days a week do you work from home?<=2] },
              arguments: { query: { has: child }, all: { any_of: [true, null] } },
            }
      - user: "forget the days. count everyone who mentions meetings"
        means:
          - {
              tool: search_texts,
              rows: { file: Remote Work Survey (Responses).csv },
              arguments: { query: { has: meeting }, all: true },
            }
      - user: "which teams are those from"
        means:
          - {
              tool: read_rows,
              rows: { file: Remote Work Survey (Responses).csv, found: true },
              arguments: { group_by: [Which team are you in?] },
            }
  - name: "t4 remote dates"
    turns:
      - user: "responses per week in Remote Work Survey (Responses).csv"
        means:
          - {
              tool: read_rows,
              rows: { file: Remote Work Survey (Responses).csv },
              arguments: { group_by: [Timestamp], period: week },
            }
      - user: "how many came in after 15 october"
        means:
          - {
              tool: read_rows,
              rows: { file: Remote Work Survey (Responses).csv, where: [Timestamp>2026-10-15] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "but before december"
        means:
          - {
              tool: read_rows,
              rows: { file: Remote Work Survey (Responses).csv, where: [Timestamp>2026-10-15, Timestamp<2026-12-01] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "sentiment for those"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: Remote Work Survey (Responses).csv, where: [Timestamp>2026-10-15, Timestamp<2026-12-01] },
            }
          - {
              tool: read_rows,
              rows: { file: Remote Work Survey (Responses).csv, where: [Timestamp>2026-10-15, Timestamp<2026-12-01] },
              arguments: { group_by: [sentiment] },
            }
      - user: "and for september?"
        means:
          - { tool: detect_sentiment, rows: { file: Remote Work Survey (Responses).csv, where: [Timestamp=2026-09] } }
          - {
              tool: read_rows,
              rows: { file: Remote Work Survey (Responses).csv, where: [Timestamp=2026-09] },
              arguments: { group_by: [sentiment] },
            }
      - user: "right, brb"
        means: []
  - name: "t4 remote classify"
    turns:
      - user: "sort the comments in Remote Work Survey (Responses).csv into equipment, wellbeing, communication"
        means:
          - {
              tool: classify_texts,
              rows: { file: Remote Work Survey (Responses).csv },
              arguments: { labels: [equipment, wellbeing, communication] },
            }
      - user: "add pay as a category"
        means:
          - {
              tool: classify_texts,
              rows: { file: Remote Work Survey (Responses).csv },
              arguments: { labels: [equipment, wellbeing, communication, pay] },
            }
      - user: "show the wellbeing ones"
        means:
          - { tool: read_rows, rows: { file: Remote Work Survey (Responses).csv, where: [predicted_label=wellbeing] } }
      - user: "not the ones from People & Culture"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: Remote Work Survey (Responses).csv,
                  where: [predicted_label=wellbeing, Which team are you in?!=People & Culture],
                },
            }
      - user: "save that list to excel"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: Remote Work Survey (Responses).csv,
                  where: [predicted_label=wellbeing, Which team are you in?!=People & Culture],
                },
              arguments: { out: { has: .xlsx } },
            }
  - name: "t4 remote differences"
    turns:
      - user: "what do staff talk about in Remote Work Survey (Responses).csv"
        means:
          - { tool: find_topics, rows: { file: Remote Work Survey (Responses).csv } }
      - user: "do the teams raise different things"
        means:
          - {
              tool: compare_groups,
              rows: { file: Remote Work Survey (Responses).csv },
              arguments: { by: Which team are you in? },
            }
      - user: "by commute length rather than team"
        means:
          - {
              tool: compare_groups,
              rows: { file: Remote Work Survey (Responses).csv },
              arguments: { by: How long is your commute? },
            }
      - user: "skip anyone under 15 min"
        means:
          - {
              tool: compare_groups,
              rows: { file: Remote Work Survey (Responses).csv, where: [How long is your commute?!=Under 15 min] },
              arguments: { by: How long is your commute? },
            }
      - user: "is any topic growing over time, for everyone"
        means:
          - {
              tool: compare_groups,
              rows: { file: Remote Work Survey (Responses).csv },
              arguments: { by: { any_of: [Timestamp, null] } },
            }
      - user: "make a report comparing the teams"
        means:
          - {
              tool: write_report,
              rows: { file: Remote Work Survey (Responses).csv },
              arguments: { by: [Which team are you in?], out: { any_of: [{ has: .html }, null] } },
            }
  - name: "t4 remote requests"
    turns:
      - user: "what are people asking for in Remote Work Survey (Responses).csv?"
        means:
          - { tool: find_topics, rows: { file: Remote Work Survey (Responses).csv, where: [feedback_kinds=request] } }
      - user: "only those who'd like hybrid or fully remote"
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: Remote Work Survey (Responses).csv,
                  where: [Which arrangement would you prefer?=Hybrid|Fully remote, feedback_kinds=request],
                },
            }
      - user: "cross team with preferred arrangement, all responses"
        means:
          - {
              tool: read_rows,
              rows: { file: Remote Work Survey (Responses).csv },
              arguments:
                {
                  group_by:
                    {
                      any_of:
                        [
                          [Which team are you in?, Which arrangement would you prefer?],
                          [Which arrangement would you prefer?, Which team are you in?],
                        ],
                    },
                  share_of: { any_of: [Which team are you in?, Which arrangement would you prefer?, null] },
                },
            }
      - user: "exclude people with 0 home days"
        means:
          - {
              tool: read_rows,
              rows:
                { file: Remote Work Survey (Responses).csv, where: [How many days a week do you work from home?>0] },
              arguments:
                {
                  group_by:
                    {
                      any_of:
                        [
                          [Which team are you in?, Which arrangement would you prefer?],
                          [Which arrangement would you prefer?, Which team are you in?],
                        ],
                    },
                  share_of: { any_of: [Which team are you in?, Which arrangement would you prefer?, null] },
                },
            }
      - user: "can you reopen the google form so more people can answer"
        means: []
  - name: "t4 remote cleanup"
    turns:
      - user: "any duplicate comments in Remote Work Survey (Responses).csv"
        means:
          - { tool: find_duplicates, rows: { file: Remote Work Survey (Responses).csv } }
      - user: "are any sarcastic"
        means:
          - { tool: detect_sarcasm, rows: { file: Remote Work Survey (Responses).csv } }
      - user: 'is "love commuting two hours to sit on zoom" sarcasm'
        means:
          - { tool: detect_sarcasm, arguments: { texts: [love commuting two hours to sit on zoom] } }
      - user: "show the 5 newest responses"
        means:
          - {
              tool: read_rows,
              rows: { file: Remote Work Survey (Responses).csv },
              arguments: { sort: [Timestamp desc], limit: 5 },
            }
      - user: "oldest, not newest"
        means:
          - {
              tool: read_rows,
              rows: { file: Remote Work Survey (Responses).csv },
              arguments: { sort: { any_of: [[Timestamp], [Timestamp asc]] }, limit: 5 },
            }
  - name: "t4 dev languages"
    turns:
      - user: "what columns has dev_survey.csv got"
        means:
          - { tool: inspect_file, rows: { file: dev_survey.csv } }
      - user: "count by language"
        means:
          - { tool: read_rows, rows: { file: dev_survey.csv }, arguments: { group_by: [primaryLang] } }
      - user: "no windows users"
        means:
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [os!=Windows] },
              arguments: { group_by: [primaryLang] },
            }
      - user: "actually only windows"
        means:
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [os=Windows] },
              arguments: { group_by: [primaryLang] },
            }
      - user: "with 5-15 years experience"
        means:
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [os=Windows, yrsCoding>=5, yrsCoding<=15] },
              arguments: { group_by: [primaryLang] },
            }
      - user: "cool"
        means: []
  - name: "t4 dev builds"
    turns:
      - user: "mean build time per language, dev_survey.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv },
              arguments: { group_by: [primaryLang], mean: buildTimeMins },
            }
      - user: "per OS instead"
        means:
          - { tool: read_rows, rows: { file: dev_survey.csv }, arguments: { group_by: [os], mean: buildTimeMins } }
      - user: "how many wait over half an hour for a build"
        means:
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [buildTimeMins>30] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "10 to 20 mins?"
        means:
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [buildTimeMins>=10, buildTimeMins<=20] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "show the 3 slowest builds overall"
        means:
          - { tool: read_rows, rows: { file: dev_survey.csv }, arguments: { sort: [buildTimeMins desc], limit: 3 } }
      - user: "same but not java or rust"
        means:
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [primaryLang!=Java|Rust] },
              arguments: { sort: [buildTimeMins desc], limit: 3 },
            }
  - name: "t4 dev ai"
    turns:
      - user: "how many devs in dev_survey.csv don't use AI"
        means:
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [usesAiTools=false] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "by role"
        means:
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [usesAiTools=false] },
              arguments: { group_by: [devRole] },
            }
      - user: "whats their average job satisfaction, one number"
        means:
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [usesAiTools=false] },
              arguments: { limit: { any_of: [0, null] }, mean: jobSat },
            }
      - user: "and for the ones that do use it"
        means:
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [usesAiTools=true] },
              arguments: { limit: { any_of: [0, null] }, mean: jobSat },
            }
          - { tool: read_rows, rows: { file: dev_survey.csv }, arguments: { group_by: [usesAiTools], mean: jobSat } }
      - user: "do AI users and non users write about different things"
        means:
          - { tool: compare_groups, rows: { file: dev_survey.csv }, arguments: { by: usesAiTools } }
  - name: "t4 dev pain"
    turns:
      - user: "biggest pain points in dev_survey.csv"
        means:
          - { tool: find_topics, rows: { file: dev_survey.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: dev_survey.csv, where: [sentiment=negative] } }
      - user: "from frontend and backend only"
        means:
          - {
              tool: find_topics,
              rows: { file: dev_survey.csv, where: [devRole=Frontend|Backend, feedback_kinds=problem] },
            }
          - { tool: find_topics, rows: { file: dev_survey.csv, where: [devRole=Frontend|Backend, sentiment=negative] } }
      - user: "add full stack"
        means:
          - {
              tool: find_topics,
              rows: { file: dev_survey.csv, where: [devRole=Frontend|Backend|Full stack, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: dev_survey.csv, where: [devRole=Frontend|Backend|Full stack, sentiment=negative] },
            }
      - user: "now all roles but nobody with under 3 years coding"
        means:
          - { tool: find_topics, rows: { file: dev_survey.csv, where: [yrsCoding>=3, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: dev_survey.csv, where: [yrsCoding>=3, sentiment=negative] } }
      - user: "can you make jira tickets from these"
        means: []
  - name: "t4 dev company size"
    turns:
      - user: "dev_survey.csv by company size"
        means:
          - { tool: read_rows, rows: { file: dev_survey.csv }, arguments: { group_by: [orgSize] } }
      - user: "how many work somewhere with fewer than 100 people"
        means:
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [orgSize=1-9 staff|10-99 staff] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how often do they deploy"
        means:
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [orgSize=1-9 staff|10-99 staff] },
              arguments: { group_by: [deployFreq] },
            }
      - user: "and the 1000+ companies?"
        means:
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [orgSize=1000+ staff] },
              arguments: { group_by: [deployFreq] },
            }
      - user: "dont count people who skipped that question"
        means:
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [orgSize=1000+ staff, deployFreq!=] },
              arguments: { group_by: [deployFreq] },
            }
      - user: "save this table as deploys.md"
        means:
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [orgSize=1000+ staff, deployFreq!=] },
              arguments: { group_by: [deployFreq], out: { has: deploys.md } },
            }
  - name: "t4 dev search"
    turns:
      - user: "find comments about flaky tests in dev_survey.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: dev_survey.csv },
              arguments: { query: { has: flaky }, all: { any_of: [true, null] } },
            }
      - user: "how many bring up documentation"
        means:
          - { tool: search_texts, rows: { file: dev_survey.csv }, arguments: { query: { has: doc }, all: true } }
      - user: "excluding mobile devs"
        means:
          - {
              tool: search_texts,
              rows: { file: dev_survey.csv, where: [devRole!=Mobile] },
              arguments: { query: { has: doc }, all: true },
            }
      - user: "and no mac users either"
        means:
          - {
              tool: search_texts,
              rows: { file: dev_survey.csv, where: [devRole!=Mobile, os!=macOS] },
              arguments: { query: { has: doc }, all: true },
            }
      - user: "same people, but count code review instead"
        means:
          - {
              tool: search_texts,
              rows: { file: dev_survey.csv, where: [devRole!=Mobile, os!=macOS] },
              arguments: { query: { has: review }, all: true },
            }
      - user: "got it, thx"
        means: []
  - name: "t4 dev satisfaction"
    turns:
      - user: "dev_survey.csv: show rows with satisfaction 0 to 3"
        means:
          - { tool: read_rows, rows: { file: dev_survey.csv, where: [jobSat<=3] } }
      - user: "only the ones not on linux"
        means:
          - { tool: read_rows, rows: { file: dev_survey.csv, where: [jobSat<=3, os!=Linux] } }
      - user: "20 rows please"
        means:
          - { tool: read_rows, rows: { file: dev_survey.csv, where: [jobSat<=3, os!=Linux] }, arguments: { limit: 20 } }
      - user: "what drives job satisfaction across everyone"
        means:
          - { tool: compare_groups, rows: { file: dev_survey.csv }, arguments: { by: jobSat } }
      - user: "count those with satisfaction of 7 or more and at most 5 years coding"
        means:
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [jobSat>=7, yrsCoding<=5] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "typo, 15 years"
        means:
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [jobSat>=7, yrsCoding<=15] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "t4 dev topics"
    turns:
      - user: "topics in dev_survey.csv"
        means:
          - { tool: find_topics, rows: { file: dev_survey.csv } }
      - user: "examples of topic 0"
        means:
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [topic=0] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "no, topic 2"
        means:
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [topic=2] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "rename it Tooling"
        means:
          - { tool: label_topics, rows: { file: dev_survey.csv }, arguments: { labels: [2=Tooling] } }
      - user: "how many rows are not in Tooling"
        means:
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [topic!=2] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "split topic 0 into smaller ones"
        means:
          - { tool: find_topics, rows: { file: dev_survey.csv, where: [topic=0] } }
  - name: "t4 dev half years"
    turns:
      - user: "how many answered dev_survey.csv in the first half of 2026"
        means:
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [submittedAt>=2026-01, submittedAt<=2026-06] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "july onwards?"
        means:
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [submittedAt>=2026-07] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what did that later lot talk about"
        means:
          - { tool: find_topics, rows: { file: dev_survey.csv, where: [submittedAt>=2026-07] } }
      - user: "has sentiment changed over the whole year"
        means:
          - {
              tool: compare_groups,
              rows: { file: dev_survey.csv },
              arguments: { by: { any_of: [submittedAt, null] }, of: sentiment },
            }
          - {
              tool: compare_groups,
              rows: { file: dev_survey.csv, where: [submittedAt=2026] },
              arguments: { by: { any_of: [submittedAt, null] }, of: sentiment },
            }
      - user: "monthly response counts, Q2 to Q3 only"
        means:
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [submittedAt>=2026-04, submittedAt<=2026-09] },
              arguments: { group_by: [submittedAt], period: month },
            }
  - name: "t4 dev go"
    turns:
      - user: "how do the Go people feel in dev_survey.csv"
        means:
          - { tool: detect_sentiment, rows: { file: dev_survey.csv, where: [primaryLang=Go] } }
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [primaryLang=Go] },
              arguments: { group_by: [sentiment] },
            }
      - user: "everyone other than Go"
        means:
          - { tool: detect_sentiment, rows: { file: dev_survey.csv, where: [primaryLang!=Go] } }
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [primaryLang!=Go] },
              arguments: { group_by: [sentiment] },
            }
      - user: "how many of those are negative"
        means:
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [primaryLang!=Go, sentiment=negative] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "write the negative ones to unhappy.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [primaryLang!=Go, sentiment=negative] },
              arguments: { out: { has: unhappy.csv } },
            }
      - user: "xlsx not csv, sorry"
        means:
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [primaryLang!=Go, sentiment=negative] },
              arguments: { out: { has: unhappy.xlsx } },
            }
      - user: "perfect, that's all"
        means: []
  - name: "t4 dev sre"
    turns:
      - user: "list the SREs in dev_survey.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [devRole=DevOps / SRE] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "how many of them aren't deploying daily"
        means:
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [devRole=DevOps / SRE, deployFreq!=Daily] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [devRole=DevOps / SRE, deployFreq!=Daily, deployFreq!=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "role vs operating system table for the whole survey"
        means:
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv },
              arguments:
                { group_by: { any_of: [[devRole, os], [os, devRole]] }, share_of: { any_of: [devRole, os, null] } },
            }
      - user: "without the data engineers"
        means:
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [devRole!=Data engineer] },
              arguments:
                { group_by: { any_of: [[devRole, os], [os, devRole]] }, share_of: { any_of: [devRole, os, null] } },
            }
      - user: 'are "why is the build slow?" and "what makes the build take so long?" the same question'
        means:
          - { tool: compare_questions, arguments: { a: why is the build slow?, b: what makes the build take so long? } }
  - name: "t4 dev report"
    turns:
      - user: "report on dev_survey.csv"
        means:
          - {
              tool: write_report,
              rows: { file: dev_survey.csv },
              arguments: { out: { any_of: [{ has: .html }, null] } },
            }
      - user: "as markdown"
        means:
          - { tool: write_report, rows: { file: dev_survey.csv }, arguments: { out: { has: .md } } }
      - user: "again, leaving out the smallest companies"
        means:
          - {
              tool: write_report,
              rows: { file: dev_survey.csv, where: [orgSize!=1-9 staff] },
              arguments: { out: { has: .md } },
            }
      - user: "did anyone in the full file submit the same feedback twice"
        means:
          - { tool: find_duplicates, rows: { file: dev_survey.csv } }
  - name: "t4 module scores"
    turns:
      - user: "average score per module in module-evals.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: module-evals.csv },
              arguments: { group_by: [Module], mean: Overall Score (1-5) },
            }
      - user: "no postgrads"
        means:
          - {
              tool: read_rows,
              rows: { file: module-evals.csv, where: [Year of Study!=Postgraduate] },
              arguments: { group_by: [Module], mean: Overall Score (1-5) },
            }
      - user: "and only if they attended at least 50%"
        means:
          - {
              tool: read_rows,
              rows: { file: module-evals.csv, where: [Year of Study!=Postgraduate, Attendance (%)>=50] },
              arguments: { group_by: [Module], mean: Overall Score (1-5) },
            }
      - user: "lets say 60"
        means:
          - {
              tool: read_rows,
              rows: { file: module-evals.csv, where: [Year of Study!=Postgraduate, Attendance (%)>=60] },
              arguments: { group_by: [Module], mean: Overall Score (1-5) },
            }
      - user: "save as scores.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: module-evals.csv, where: [Year of Study!=Postgraduate, Attendance (%)>=60] },
              arguments: { group_by: [Module], mean: Overall Score (1-5), out: { has: scores.xlsx } },
            }
      - user: "thanks, the exam board will want that"
        means: []
  - name: "t4 module improve"
    turns:
      - user: "hi, what's module-evals.csv about"
        means:
          - { tool: inspect_file, rows: { file: module-evals.csv } }
      - user: "themes in the what could be improved answers"
        means:
          - { tool: find_topics, rows: { file: module-evals.csv }, arguments: { column: [What could be improved] } }
      - user: "first and second years only"
        means:
          - {
              tool: find_topics,
              rows: { file: module-evals.csv, where: [Year of Study=Year 1|Year 2] },
              arguments: { column: [What could be improved] },
            }
      - user: "same students, but what worked well"
        means:
          - {
              tool: find_topics,
              rows: { file: module-evals.csv, where: [Year of Study=Year 1|Year 2] },
              arguments: { column: [What worked well] },
            }
      - user: "name topic 1 Seminars"
        means:
          - {
              tool: label_topics,
              rows: { file: module-evals.csv, where: [Year of Study=Year 1|Year 2] },
              arguments: { labels: [1=Seminars] },
            }
      - user: "give me 4 examples of it"
        means:
          - {
              tool: read_rows,
              rows: { file: module-evals.csv, where: [Year of Study=Year 1|Year 2, topic=1] },
              arguments: { limit: 4 },
            }
  - name: "t4 module workload"
    turns:
      - user: "how many students in module-evals.csv say the workload is too heavy"
        means:
          - {
              tool: read_rows,
              rows: { file: module-evals.csv, where: [Workload=Too heavy] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "which modules"
        means:
          - {
              tool: read_rows,
              rows: { file: module-evals.csv, where: [Workload=Too heavy] },
              arguments: { group_by: [Module] },
            }
      - user: "do anyone who didn't say about right"
        means:
          - {
              tool: read_rows,
              rows: { file: module-evals.csv, where: [Workload!=About right] },
              arguments: { group_by: [Module] },
            }
      - user: "not full timers"
        means:
          - {
              tool: read_rows,
              rows: { file: module-evals.csv, where: [Workload!=About right, Study Mode!=Full-time] },
              arguments: { group_by: [Module] },
            }
      - user: "whoops other way round, only full timers"
        means:
          - {
              tool: read_rows,
              rows: { file: module-evals.csv, where: [Workload!=About right, Study Mode=Full-time] },
              arguments: { group_by: [Module] },
            }
  - name: "t4 module attendance"
    turns:
      - user: "module-evals.csv, count attendance between 40 and 70"
        means:
          - {
              tool: read_rows,
              rows: { file: module-evals.csv, where: [Attendance (%)>=40, Attendance (%)<=70] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "below 40"
        means:
          - {
              tool: read_rows,
              rows: { file: module-evals.csv, where: [Attendance (%)<40] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what grades do they expect"
        means:
          - {
              tool: read_rows,
              rows: { file: module-evals.csv, where: [Attendance (%)<40] },
              arguments: { group_by: [Expected Grade] },
            }
      - user: "now for over 80"
        means:
          - {
              tool: read_rows,
              rows: { file: module-evals.csv, where: [Attendance (%)>80] },
              arguments: { group_by: [Expected Grade] },
            }
      - user: "show the ones of those expecting a 2:1 or a first"
        means:
          - {
              tool: read_rows,
              rows: { file: module-evals.csv, where: [Attendance (%)>80, Expected Grade=First|Upper second] },
            }
      - user: "optimists"
        means: []
  - name: "t4 module search"
    turns:
      - user: "search the improvements column of module-evals.csv for lecture recordings"
        means:
          - {
              tool: search_texts,
              rows: { file: module-evals.csv },
              arguments: { query: { has: record }, all: { any_of: [true, null] }, column: [What could be improved] },
            }
      - user: "how many mention deadlines"
        means:
          - {
              tool: search_texts,
              rows: { file: module-evals.csv },
              arguments: { query: { has: deadline }, all: true, column: [What could be improved] },
            }
      - user: "in stats"
        means:
          - {
              tool: search_texts,
              rows: { file: module-evals.csv, where: [Module=MA204 Statistics] },
              arguments: { query: { has: deadline }, all: true, column: [What could be improved] },
            }
      - user: "every module apart from stats"
        means:
          - {
              tool: search_texts,
              rows: { file: module-evals.csv, where: [Module!=MA204 Statistics] },
              arguments: { query: { has: deadline }, all: true, column: [What could be improved] },
            }
      - user: "look for group work in the worked well answers, any module"
        means:
          - {
              tool: search_texts,
              rows: { file: module-evals.csv },
              arguments: { query: { has: group }, all: { any_of: [true, null] }, column: [What worked well] },
            }
  - name: "t4 module sentiment"
    turns:
      - user: "sentiment of What worked well in module-evals.csv"
        means:
          - { tool: detect_sentiment, rows: { file: module-evals.csv }, arguments: { column: [What worked well] } }
      - user: "wrong column, do the other one"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: module-evals.csv },
              arguments: { column: [What could be improved] },
            }
      - user: "for international students"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: module-evals.csv, where: [Fee Status=International] },
              arguments: { column: [What could be improved] },
            }
          - {
              tool: read_rows,
              rows: { file: module-evals.csv, where: [Fee Status=International] },
              arguments: { group_by: [sentiment] },
            }
      - user: "main complaints from the non international ones"
        means:
          - {
              tool: find_topics,
              rows: { file: module-evals.csv, where: [Fee Status=Home, feedback_kinds=problem] },
              arguments: { column: [What could be improved] },
            }
          - {
              tool: find_topics,
              rows: { file: module-evals.csv, where: [Fee Status=Home, sentiment=negative] },
              arguments: { column: [What could be improved] },
            }
      - user: "leave out anyone who scored it 5"
        means:
          - {
              tool: find_topics,
              rows: { file: module-evals.csv, where: [Fee Status=Home, Overall Score (1-5)<5, feedback_kinds=problem] },
              arguments: { column: [What could be improved] },
            }
          - {
              tool: find_topics,
              rows: { file: module-evals.csv, where: [Fee Status=Home, Overall Score (1-5)<5, sentiment=negative] },
              arguments: { column: [What could be improved] },
            }
  - name: "t4 module cs101"
    turns:
      - user: "show the CS101 rows in module-evals.csv"
        means:
          - { tool: read_rows, rows: { file: module-evals.csv, where: [Module=CS101 Programming] } }
      - user: "scores of 1 or 2 only"
        means:
          - {
              tool: read_rows,
              rows: { file: module-evals.csv, where: [Module=CS101 Programming, Overall Score (1-5)<=2] },
            }
      - user: "economics, not programming"
        means:
          - {
              tool: read_rows,
              rows: { file: module-evals.csv, where: [Module=EC110 Microeconomics, Overall Score (1-5)<=2] },
            }
      - user: "lowest attendance at the top"
        means:
          - {
              tool: read_rows,
              rows: { file: module-evals.csv, where: [Module=EC110 Microeconomics, Overall Score (1-5)<=2] },
              arguments: { sort: { any_of: [[Attendance (%)], [Attendance (%) asc]] } },
            }
      - user: "can you tell me the real names of these students"
        means: []
      - user: "fine. how many gave 3 or 4, across all modules"
        means:
          - {
              tool: read_rows,
              rows: { file: module-evals.csv, where: [Overall Score (1-5)>=3, Overall Score (1-5)<=4] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "t4 module terms"
    turns:
      - user: "how many evals in module-evals.csv are from 2025"
        means:
          - {
              tool: read_rows,
              rows: { file: module-evals.csv, where: [Date Submitted=2025] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "jan to may 2026?"
        means:
          - {
              tool: read_rows,
              rows: { file: module-evals.csv, where: [Date Submitted>=2026-01, Date Submitted<=2026-05] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "their mean overall score"
        means:
          - {
              tool: read_rows,
              rows: { file: module-evals.csv, where: [Date Submitted>=2026-01, Date Submitted<=2026-05] },
              arguments: { limit: { any_of: [0, null] }, mean: Overall Score (1-5) },
            }
      - user: "and since 1 september 2026"
        means:
          - {
              tool: read_rows,
              rows: { file: module-evals.csv, where: [Date Submitted>=2026-09-01] },
              arguments: { limit: { any_of: [0, null] }, mean: Overall Score (1-5) },
            }
      - user: "minus history and psychology"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: module-evals.csv,
                  where: [Date Submitted>=2026-09-01, Module!=HI150 Modern Europe|PS230 Cognitive Psychology],
                },
              arguments: { limit: { any_of: [0, null] }, mean: Overall Score (1-5) },
            }
  - name: "t4 module compare"
    turns:
      - user: "in module-evals.csv do the topics in 'What could be improved' differ by module"
        means:
          - {
              tool: compare_groups,
              rows: { file: module-evals.csv },
              arguments: { by: Module, column: [What could be improved] },
            }
      - user: "by year of study?"
        means:
          - {
              tool: compare_groups,
              rows: { file: module-evals.csv },
              arguments: { by: Year of Study, column: [What could be improved] },
            }
      - user: "don't include distance learners"
        means:
          - {
              tool: compare_groups,
              rows: { file: module-evals.csv, where: [Study Mode!=Distance learning] },
              arguments: { by: Year of Study, column: [What could be improved] },
            }
      - user: "with everyone back in, what goes with a low overall score"
        means:
          - {
              tool: compare_groups,
              rows: { file: module-evals.csv },
              arguments: { by: Overall Score (1-5), column: [What could be improved] },
            }
      - user: "word report please, compared by module"
        means:
          - {
              tool: write_report,
              rows: { file: module-evals.csv },
              arguments: { by: [Module], out: { has: .docx }, column: [What could be improved] },
            }
      - user: "brilliant"
        means: []
  - name: "t4 module classify"
    turns:
      - user: "label the could be improved comments in module-evals.csv as teaching, assessment or timetable"
        means:
          - {
              tool: classify_texts,
              rows: { file: module-evals.csv },
              arguments: { labels: [teaching, assessment, timetable], column: [What could be improved] },
            }
      - user: "swap timetable for resources"
        means:
          - {
              tool: classify_texts,
              rows: { file: module-evals.csv },
              arguments: { labels: [teaching, assessment, resources], column: [What could be improved] },
            }
      - user: "count the assessment ones per module"
        means:
          - {
              tool: read_rows,
              rows: { file: module-evals.csv, where: [predicted_label=assessment] },
              arguments: { group_by: [Module] },
            }
      - user: "read me some that aren't teaching"
        means:
          - {
              tool: read_rows,
              rows: { file: module-evals.csv, where: [predicted_label!=teaching] },
              arguments: { limit: { any_of: [$any, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: module-evals.csv, where: [predicted_label=assessment|resources] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "just from third years"
        means:
          - {
              tool: read_rows,
              rows: { file: module-evals.csv, where: [predicted_label!=teaching, Year of Study=Year 3] },
              arguments: { limit: { any_of: [$any, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: module-evals.csv, where: [predicted_label=assessment|resources, Year of Study=Year 3] },
              arguments: { limit: { any_of: [$any, null] } },
            }
  - name: "t4 module blanks"
    turns:
      - user: "how many gave no expected grade in module-evals.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: module-evals.csv, where: [Expected Grade=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and how many did give one"
        means:
          - {
              tool: read_rows,
              rows: { file: module-evals.csv, where: [Expected Grade!=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "average attendance for each grade, no blanks"
        means:
          - {
              tool: read_rows,
              rows: { file: module-evals.csv, where: [Expected Grade!=] },
              arguments: { group_by: [Expected Grade], mean: Attendance (%) },
            }
      - user: "workload against study mode, all students"
        means:
          - {
              tool: read_rows,
              rows: { file: module-evals.csv },
              arguments:
                {
                  group_by: { any_of: [[Workload, Study Mode], [Study Mode, Workload]] },
                  share_of: { any_of: [Workload, Study Mode, null] },
                },
            }
      - user: "only where attendance is 50 to 90 percent"
        means:
          - {
              tool: read_rows,
              rows: { file: module-evals.csv, where: [Attendance (%)>=50, Attendance (%)<=90] },
              arguments:
                {
                  group_by: { any_of: [[Workload, Study Mode], [Study Mode, Workload]] },
                  share_of: { any_of: [Workload, Study Mode, null] },
                },
            }
  - name: "t4 module requests"
    turns:
      - user: "what do students ask for in module-evals.csv? use the improvement question"
        means:
          - {
              tool: find_topics,
              rows: { file: module-evals.csv, where: [feedback_kinds=request] },
              arguments: { column: [What could be improved] },
            }
      - user: "not the first years"
        means:
          - {
              tool: find_topics,
              rows: { file: module-evals.csv, where: [Year of Study!=Year 1, feedback_kinds=request] },
              arguments: { column: [What could be improved] },
            }
      - user: "check all the answers to that question for duplicates, every year"
        means:
          - { tool: find_duplicates, rows: { file: module-evals.csv }, arguments: { column: [What could be improved] } }
      - user: "whats the word for copying someone's work and passing it off as your own"
        means:
          - { tool: guess_word, arguments: { definitions: { any_of: [[{ has: passing }], [{ has: copy }]] } } }
      - user: "of course, duh"
        means: []
  - name: "t4 conf tickets"
    turns:
      - user: "show me the first few rows of conference feedback.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            }
      - user: "how many of each ticket"
        means:
          - { tool: read_rows, rows: { file: conference feedback.csv }, arguments: { group_by: [Ticket Type] } }
      - user: "average nps for each"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv },
              arguments: { group_by: [Ticket Type], mean: NPS },
            }
      - user: "speakers and sponsors shouldn't count"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [Ticket Type!=Speaker|Sponsor] },
              arguments: { group_by: [Ticket Type], mean: NPS },
            }
      - user: "actually keep the speakers"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [Ticket Type!=Sponsor] },
              arguments: { group_by: [Ticket Type], mean: NPS },
            }
      - user: "by track now, still no sponsors"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [Ticket Type!=Sponsor] },
              arguments: { group_by: [Track], mean: NPS },
            }
  - name: "t4 conf price"
    turns:
      - user: "who paid over $500 in conference feedback.csv"
        means:
          - { tool: read_rows, rows: { file: conference feedback.csv, where: [Price Paid>500] } }
      - user: "how many paid 200-400"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [Price Paid>=200, Price Paid<=400] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "up to 450 rather"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [Price Paid>=200, Price Paid<=450] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many of them weren't there in person"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [Price Paid>=200, Price Paid<=450, Attended As=Online] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "refund those people"
        means: []
      - user: "ok then just save them as refunds.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [Price Paid>=200, Price Paid<=450, Attended As=Online] },
              arguments: { out: { has: refunds.csv } },
            }
  - name: "t4 conf returning"
    turns:
      - user: "are people coming back next year? conference feedback.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv },
              arguments: { group_by: [Will you come back next year?] },
            }
      - user: "what do the probably nots and definitely nots talk about"
        means:
          - {
              tool: find_topics,
              rows:
                { file: conference feedback.csv, where: [Will you come back next year?=Probably not|Definitely not] },
            }
      - user: "how many of them were first timers"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: conference feedback.csv,
                  where: [Will you come back next year?=Probably not|Definitely not, First time?=yes],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and not first timers"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: conference feedback.csv,
                  where: [Will you come back next year?=Probably not|Definitely not, First time?=no],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "let me see 6 of those"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: conference feedback.csv,
                  where: [Will you come back next year?=Probably not|Definitely not, First time?=no],
                },
              arguments: { limit: 6 },
            }
  - name: "t4 conf catering"
    turns:
      - user: "catering ratings in conference feedback.csv"
        means:
          - { tool: read_rows, rows: { file: conference feedback.csv }, arguments: { group_by: [Catering] } }
      - user: "online people didn't eat, remove them"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [Attended As=In person] },
              arguments: { group_by: [Catering] },
            }
      - user: "remove empty answers as well"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [Attended As=In person, Catering!=] },
              arguments: { group_by: [Catering] },
            }
      - user: "how many of these rated it worse than good"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [Attended As=In person, Catering=Poor|Fair] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "search everybody's comments for vegetarian food"
        means:
          - {
              tool: search_texts,
              rows: { file: conference feedback.csv },
              arguments: { query: { has: vegetarian }, all: { any_of: [true, null] } },
            }
      - user: "yeah the lunch was pretty grim"
        means: []
  - name: "t4 conf nps"
    turns:
      - user: "conference feedback.csv how many gave an NPS of 9 or 10"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [NPS>=9] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "7-8"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [NPS>=7, NPS<=8] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "6 and under"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [NPS<=6] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what went wrong for them"
        means:
          - { tool: find_topics, rows: { file: conference feedback.csv, where: [NPS<=6, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: conference feedback.csv, where: [NPS<=6, sentiment=negative] } }
          - { tool: find_topics, rows: { file: conference feedback.csv, where: [NPS<=6] } }
      - user: "same without students"
        means:
          - {
              tool: find_topics,
              rows: { file: conference feedback.csv, where: [NPS<=6, Ticket Type!=Student, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: conference feedback.csv, where: [NPS<=6, Ticket Type!=Student, sentiment=negative] },
            }
          - { tool: find_topics, rows: { file: conference feedback.csv, where: [NPS<=6, Ticket Type!=Student] } }
      - user: "which topics pull nps up or down for all attendees"
        means:
          - { tool: compare_groups, rows: { file: conference feedback.csv }, arguments: { by: NPS } }
  - name: "t4 conf wifi"
    turns:
      - user: "count the wifi mentions in conference feedback.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: conference feedback.csv },
              arguments: { query: { has: wi }, all: true },
            }
      - user: "in the workshops track"
        means:
          - {
              tool: search_texts,
              rows: { file: conference feedback.csv, where: [Track=Hands-on Workshops] },
              arguments: { query: { has: wi }, all: true },
            }
      - user: "outside that track"
        means:
          - {
              tool: search_texts,
              rows: { file: conference feedback.csv, where: [Track!=Hands-on Workshops] },
              arguments: { query: { has: wi }, all: true },
            }
      - user: "show comments on sound quality from online attendees, any track"
        means:
          - {
              tool: search_texts,
              rows: { file: conference feedback.csv, where: [Attended As=Online] },
              arguments: { query: { has: sound }, all: { any_of: [true, null] } },
            }
      - user: "no i meant the in person crowd"
        means:
          - {
              tool: search_texts,
              rows: { file: conference feedback.csv, where: [Attended As=In person] },
              arguments: { query: { has: sound }, all: { any_of: [true, null] } },
            }
  - name: "t4 conf sessions"
    turns:
      - user: "how many sessions did people go to on average in conference feedback.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv },
              arguments: { limit: { any_of: [0, null] }, mean: Sessions Attended },
            }
      - user: "per ticket type"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv },
              arguments: { group_by: [Ticket Type], mean: Sessions Attended },
            }
      - user: "count people who went to no more than 3"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [Sessions Attended<=3] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "more than 3 but fewer than 10"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [Sessions Attended>3, Sessions Attended<10] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "which tracks were they in"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [Sessions Attended>3, Sessions Attended<10] },
              arguments: { group_by: [Track] },
            }
      - user: "nice one"
        means: []
  - name: "t4 conf topics"
    turns:
      - user: "main themes of conference feedback.csv"
        means:
          - { tool: find_topics, rows: { file: conference feedback.csv } }
      - user: "give me 5 topics instead"
        means:
          - { tool: find_topics, rows: { file: conference feedback.csv }, arguments: { topics: 5 } }
      - user: "how do people feel about each one"
        means:
          - { tool: detect_sentiment, rows: { file: conference feedback.csv } }
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv },
              arguments:
                {
                  group_by: { any_of: [[topic, sentiment], [sentiment, topic]] },
                  share_of: { any_of: [topic, sentiment, null] },
                },
            }
      - user: "show topic 3 but not the positive ones"
        means:
          - { tool: read_rows, rows: { file: conference feedback.csv, where: [topic=3, sentiment!=positive] } }
      - user: "merge 1 and 2"
        means:
          - {
              tool: label_topics,
              rows: { file: conference feedback.csv },
              arguments: { merge: { any_of: [[1+2], [2+1]] } },
            }
      - user: "put it all in a report named wrapup.docx"
        means:
          - { tool: write_report, rows: { file: conference feedback.csv }, arguments: { out: { has: wrapup.docx } } }
  - name: "t4 conf days"
    turns:
      - user: "daily response counts for conference feedback.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv },
              arguments: { group_by: [Submitted], period: day },
            }
      - user: "only 10 to 17 november"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [Submitted>=2026-11-10, Submitted<=2026-11-17] },
              arguments: { group_by: [Submitted], period: day },
            }
      - user: "were the comments in that period happy or unhappy"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: conference feedback.csv, where: [Submitted>=2026-11-10, Submitted<=2026-11-17] },
            }
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [Submitted>=2026-11-10, Submitted<=2026-11-17] },
              arguments: { group_by: [sentiment] },
            }
      - user: "and after the 17th"
        means:
          - { tool: detect_sentiment, rows: { file: conference feedback.csv, where: [Submitted>2026-11-17] } }
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [Submitted>2026-11-17] },
              arguments: { group_by: [sentiment] },
            }
      - user: "sorry, from the 20th on"
        means:
          - { tool: detect_sentiment, rows: { file: conference feedback.csv, where: [Submitted>=2026-11-20] } }
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [Submitted>=2026-11-20] },
              arguments: { group_by: [sentiment] },
            }
  - name: "t4 conf praise"
    turns:
      - user: "what did people praise in conference feedback.csv"
        means:
          - { tool: find_topics, rows: { file: conference feedback.csv, where: [feedback_kinds=praise] } }
          - { tool: find_topics, rows: { file: conference feedback.csv, where: [sentiment=positive] } }
      - user: "I need 5 positive quotes for the website"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [sentiment=positive] },
              arguments: { limit: 5 },
            }
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [feedback_kinds=praise] },
              arguments: { limit: 5 },
            }
      - user: "not from speakers"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [sentiment=positive, Ticket Type!=Speaker] },
              arguments: { limit: 5 },
            }
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [feedback_kinds=praise, Ticket Type!=Speaker] },
              arguments: { limit: 5 },
            }
      - user: "nothing with nps below 8 either"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [sentiment=positive, Ticket Type!=Speaker, NPS>=8] },
              arguments: { limit: 5 },
            }
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [feedback_kinds=praise, Ticket Type!=Speaker, NPS>=8] },
              arguments: { limit: 5 },
            }
      - user: "post the first one on linkedin"
        means: []
  - name: "t4 conf tracks"
    turns:
      - user: "do online and in person attendees talk about different things in conference feedback.csv"
        means:
          - { tool: compare_groups, rows: { file: conference feedback.csv }, arguments: { by: Attended As } }
      - user: "what about first timers vs returning"
        means:
          - { tool: compare_groups, rows: { file: conference feedback.csv }, arguments: { by: First time? } }
      - user: "is sentiment different by track"
        means:
          - { tool: compare_groups, rows: { file: conference feedback.csv }, arguments: { by: Track, of: sentiment } }
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv },
              arguments:
                {
                  group_by: { any_of: [[Track, sentiment], [sentiment, Track]] },
                  share_of: { any_of: [Track, sentiment, null] },
                },
            }
      - user: "show any questions people asked"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [feedback_kinds=question] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "from security or the AI track only"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [feedback_kinds=question, Track=Security|Data & AI] },
              arguments: { limit: { any_of: [$any, null] } },
            }
  - name: "t4 conf early birds"
    turns:
      - user: "5 cheapest early bird tickets in conference feedback.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [Ticket Type=Early bird] },
              arguments: { sort: { any_of: [[Price Paid], [Price Paid asc]] }, limit: 5 },
            }
      - user: "make it 8, and standard not early bird"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [Ticket Type=Standard] },
              arguments: { sort: { any_of: [[Price Paid], [Price Paid asc]] }, limit: 8 },
            }
      - user: "what did standard ticket holders pay on average"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [Ticket Type=Standard] },
              arguments: { limit: { any_of: [0, null] }, mean: Price Paid },
            }
      - user: "ignore anything under 100 dollars"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [Ticket Type=Standard, Price Paid>=100] },
              arguments: { limit: { any_of: [0, null] }, mean: Price Paid },
            }
      - user: "done for today, bye"
        means: []
