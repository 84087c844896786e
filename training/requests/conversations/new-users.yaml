# Model-written and model-labelled, from the tools' schemas and the files alone.
conversations:
  - name: "second 7 roastery founder between meetings"
    turns:
      - user: "Never used this before. tickets.csv is our support inbox, what keeps coming up?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "Is any of that getting worse?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: { any_of: [created, null] }, of: { any_of: [topic, null] } },
            }
      - user: "Let me see a handful from number 2, say six"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: ["topic=2"] }, arguments: { limit: 6 } }
      - user: "Call that one Needs a fix"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { labels: ["2=Needs a fix"] } }
      - user: "Different question. How many people got charged twice?"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: twice }, all: true } }
      - user: "Before April?"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: ["created<2026-04"] },
              arguments: { query: { has: twice }, all: true },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["created<2026-04"], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Forget the double charges. Overall, are customers cross with us or not?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv } }
          - { tool: detect_sentiment, rows: { file: tickets.csv, where: ["created<2026-04"] } }
      - user: "Does it depend on how they contact us?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: channel, of: sentiment } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: { any_of: [[channel, sentiment], [sentiment, channel]] } },
            }
          - {
              tool: compare_groups,
              rows: { file: tickets.csv, where: ["created<2026-04"] },
              arguments: { by: channel, of: sentiment },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["created<2026-04"] },
              arguments: { group_by: { any_of: [[channel, sentiment], [sentiment, channel]] } },
            }
      - user: "One page on the whole inbox for my co-founder, please"
        means:
          - {
              tool: write_report,
              rows: { file: tickets.csv },
              arguments: { out: { any_of: [$any, null] }, one_page: true },
            }
  - name: "second 7 ambulance quality lead"
    turns:
      - user: "I look after the NEAS side of patients.csv. What do our patients raise?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: ["trust=NEAS"] } }
      - user: "And how do they feel about each of those?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, where: ["trust=NEAS"] } }
      - user: "Topic 1 isn't telling me anything, so take it out."
        means:
          - { tool: label_topics, rows: { file: patients.csv, where: ["trust=NEAS"] }, arguments: { remove: [1] } }
      - user: "How many of our patients mention a long wait?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: ["trust=NEAS"] },
              arguments: { query: { has: wait }, all: true },
            }
      - user: "What's the figure with both trusts included?"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: wait }, all: true } }
      - user: "Which trust do most of them belong to?"
        means:
          - { tool: read_rows, rows: { file: patients.csv, found: true }, arguments: { group_by: [trust] } }
      - user: "Leaving waiting aside, do the two trusts hear about different things?"
        means:
          - {
              tool: compare_groups,
              rows: { file: patients.csv },
              arguments: { by: trust, of: { any_of: [topic, null] } },
            }
      - user: "I'd like a Word report for NEAS alone."
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv, where: ["trust=NEAS"] },
              arguments: { out: { has: ".docx" } },
            }
      - user: "Once more, but with no patient quotations in it."
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv, where: ["trust=NEAS"] },
              arguments: { out: { has: ".docx" }, without_quotes: true },
            }
  - name: "second 7 android dev lowercase"
    turns:
      - user: "app reviews.csv - whats in here"
        means:
          - { tool: inspect_file, rows: { file: "app reviews.csv" } }
          - { tool: find_topics, rows: { file: "app reviews.csv" } }
      - user: "count per label"
        means:
          - { tool: read_rows, rows: { file: "app reviews.csv" }, arguments: { group_by: [label] } }
      - user: "same w/o OTHER"
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv", where: ["label!=OTHER"] },
              arguments: { group_by: [label] },
            }
      - user: "gimme the BUG or PERFORMANCE ones"
        means:
          - { tool: read_rows, rows: { file: "app reviews.csv", where: ["label=BUG|PERFORMANCE"] } }
      - user: "cluster em"
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv", where: ["label=BUG|PERFORMANCE"] } }
      - user: "0 and 3 look identical, combine"
        means:
          - {
              tool: label_topics,
              rows: { file: "app reviews.csv", where: ["label=BUG|PERFORMANCE"] },
              arguments: { merge: { any_of: [["0+3"], ["3+0"]] } },
            }
      - user: "ok back to everything. how many say it freezes"
        means:
          - { tool: search_texts, rows: { file: "app reviews.csv" }, arguments: { query: { has: freez }, all: true } }
      - user: "any of those still give 4+ stars?"
        means:
          - { tool: read_rows, rows: { file: "app reviews.csv", where: ["stars>=4"], found: true } }
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv", where: ["stars>=4"], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "dupes in the full file?"
        means:
          - { tool: find_duplicates, rows: { file: "app reviews.csv" } }
  - name: "second 7 maintainer triage"
    turns:
      - user: "Got issues.csv from GitHub. How many issues does each repo have?"
        means:
          - { tool: read_rows, rows: { file: issues.csv }, arguments: { group_by: [repo] } }
      - user: "Cross that with label."
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv },
              arguments: { group_by: { any_of: [[repo, label], [label, repo]] } },
            }
      - user: "What are the React bugs about?"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: ["repo=facebook/react", "label=bug"] } }
      - user: "Any of them filed more than once?"
        means:
          - { tool: find_duplicates, rows: { file: issues.csv, where: ["repo=facebook/react", "label=bug"] } }
      - user: "Check vscode instead, any label."
        means:
          - { tool: find_duplicates, rows: { file: issues.csv, where: ["repo=microsoft/vscode"] } }
      - user: "Find the terminal issues there."
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: ["repo=microsoft/vscode"] },
              arguments: { query: { has: terminal }, all: { any_of: [true, null] } },
            }
      - user: "Drop the ones labelled question."
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: ["repo=microsoft/vscode", "label!=question"] },
              arguments: { query: { has: terminal }, all: { any_of: [true, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["repo=microsoft/vscode", "label!=question"], found: true },
            }
      - user: "Now the five newest issues in the entire export."
        means:
          - { tool: read_rows, rows: { file: issues.csv }, arguments: { sort: ["created desc"], limit: 5 } }
      - user: "Oldest, sorry."
        means:
          - { tool: read_rows, rows: { file: issues.csv }, arguments: { sort: [created], limit: 5 } }
  - name: "second 7 practice manager two questions"
    turns:
      - user: "Hello, I've been handed visit-survey.csv and haven't opened it. What did we ask people?"
        means:
          - { tool: inspect_file, rows: { file: visit-survey.csv } }
      - user: "What do they think we could have done better?"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: ["What could we have done better?"] },
            }
      - user: "Could I read eight of the answers under topic 0?"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: ["topic=0"] }, arguments: { limit: 8 } }
      - user: "Please name that topic Nothing to add"
        means:
          - { tool: label_topics, rows: { file: visit-survey.csv }, arguments: { labels: ["0=Nothing to add"] } }
      - user: "Now the other question, what was good. What comes up there?"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: ["What was good about your visit?"] },
            }
      - user: "That's rather a lot. Could you make it five?"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: { any_of: [["What was good about your visit?"], null] }, topics: 5 },
            }
      - user: "How many people gave each overall score?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv },
              arguments: { group_by: ["Overall, how was your experience?"] },
            }
      - user: "Show me the people who put 4 or 5"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=4|5"] } }
      - user: "Lovely, that's been a help."
        means: []
  - name: "second 7 reviewer checks date filters"
    turns:
      - user: "tickets.csv: count tickets created from February to April inclusive."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["created>=2026-02", "created<=2026-04"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Exclude chat."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["created>=2026-02", "created<=2026-04", "channel!=chat"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Extend the range through May."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["created>=2026-02", "created<=2026-05", "channel!=chat"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Break that number down by month."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["created>=2026-02", "created<=2026-05", "channel!=chat"] },
              arguments: { group_by: [created], period: month },
            }
      - user: "Clear all filters and do it again."
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [created], period: month } }
      - user: "List the tickets between 6 April and 12 April 2026."
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: ["created>=2026-04-06", "created<=2026-04-12"] } }
      - user: "How many tickets in the file have no rating?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["rating="] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Mean rating for each channel."
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [channel], mean: rating } }
      - user: "Second quarter only."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["created=2026-Q2"] },
              arguments: { group_by: [channel], mean: rating },
            }
  - name: "second 7 nurse on a break"
    turns:
      - user: "hiya, patients.csv, are people mostly happy or not x"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv } }
      - user: "aw good. what are the unhappy ones saying tho"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: ["sentiment=negative"] } }
      - user: "can i read some of the unhappy ones"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: ["sentiment=negative"] } }
      - user: "just nhft thats where i work"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: ["sentiment=negative", "trust=NHFT"] } }
      - user: "ok enough doom, show me nice ones"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: ["sentiment=positive", "trust=NHFT"] } }
          - { tool: read_rows, rows: { file: patients.csv, where: ["sentiment=positive"] } }
          - { tool: read_rows, rows: { file: patients.csv, where: ["feedback_kinds=praise", "trust=NHFT"] } }
      - user: "does anyone in the whole thing mention the food"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: food }, all: { any_of: [true, null] } },
            }
      - user: "what about medication"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: medication }, all: { any_of: [true, null] } },
            }
      - user: "how many is that altogether"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: medication }, all: true } }
  - name: "second 7 product manager roadmap"
    turns:
      - user: "I need roadmap input from app reviews.csv. What do the reviews labelled FEATURE ask for?"
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv", where: ["label=FEATURE"] } }
      - user: "Zoom out: topics for all reviews."
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv" } }
      - user: "Which of these go with low stars?"
        means:
          - {
              tool: compare_groups,
              rows: { file: "app reviews.csv" },
              arguments: { by: stars, of: { any_of: [topic, null] } },
            }
      - user: "I'm missing a topic for Battery, add one"
        means:
          - { tool: label_topics, rows: { file: "app reviews.csv" }, arguments: { add: [{ has: Battery }] } }
      - user: "Fold 5 into 1"
        means:
          - {
              tool: label_topics,
              rows: { file: "app reviews.csv" },
              arguments: { merge: { any_of: [["1+5"], ["5+1"]] } },
            }
      - user: "How big a deal are ads? Give me a number"
        means:
          - { tool: search_texts, rows: { file: "app reviews.csv" }, arguments: { query: { has: ads }, all: true } }
      - user: "And the mood in those?"
        means:
          - { tool: detect_sentiment, rows: { file: "app reviews.csv", found: true } }
          - { tool: read_rows, rows: { file: "app reviews.csv", found: true }, arguments: { group_by: [sentiment] } }
      - user: "Pull 3 reviews about notifications for my deck"
        means:
          - {
              tool: search_texts,
              rows: { file: "app reviews.csv" },
              arguments: { query: { has: notification }, limit: 3 },
            }
      - user: "Write up the full set as roadmap-input.docx"
        means:
          - { tool: write_report, rows: { file: "app reviews.csv" }, arguments: { out: { has: roadmap-input.docx } } }
  - name: "second 7 researcher in second language"
    turns:
      - user: "Excuse me, I have the file issues.csv. Which are the principal subjects inside?"
        means:
          - { tool: find_topics, rows: { file: issues.csv } }
      - user: "The subjects are different from one repo to another?"
        means:
          - { tool: compare_groups, rows: { file: issues.csv }, arguments: { by: repo, of: { any_of: [topic, null] } } }
      - user: "No, I did a mistake, I wanted from one label to another"
        means:
          - {
              tool: compare_groups,
              rows: { file: issues.csv },
              arguments: { by: label, of: { any_of: [topic, null] } },
            }
      - user: "Which subjects are growing with the years?"
        means:
          - {
              tool: compare_groups,
              rows: { file: issues.csv },
              arguments:
                { by: { any_of: [created, null] }, of: { any_of: [topic, null] }, period: { any_of: [year, null] } },
            }
      - user: "How many issues were opened before 2020?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["created<2020"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "And from 2020 until 2022, both included?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["created>=2020", "created<=2022"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Now for all the years, how many speak of GPU?"
        means:
          - { tool: search_texts, rows: { file: issues.csv }, arguments: { query: { has: GPU }, all: true } }
      - user: "Please divide them by label"
        means:
          - { tool: read_rows, rows: { file: issues.csv, found: true }, arguments: { group_by: [label] } }
      - user: "Make me a report of all the file which compares the repos"
        means:
          - { tool: write_report, rows: { file: issues.csv }, arguments: { out: { any_of: [$any, null] }, by: [repo] } }
  - name: "second 7 sceptical auditor"
    turns:
      - user: "How many responses are there in visit-survey.csv?"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv }, arguments: { limit: { any_of: [0, null] } } }
          - { tool: inspect_file, rows: { file: visit-survey.csv } }
      - user: "And how many of them scored the overall experience as 1 or 2?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=1|2"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "The remainder, then: neither 1 nor 2."
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?!=1|2"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "I should like to read those for myself."
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: ["Overall, how was your experience?!=1|2"] } }
      - user: "Return to all respondents. Count those who mention communication under what we could have done better."
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: communication }, all: true, column: ["What could we have done better?"] },
            }
      - user: "Do likewise for waiting."
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: waiting }, all: true, column: ["What could we have done better?"] },
            }
          - { tool: search_texts, rows: { file: visit-survey.csv }, arguments: { query: { has: waiting }, all: true } }
      - user: "Has any respondent's answer been entered twice anywhere in the survey?"
        means:
          - { tool: find_duplicates, rows: { file: visit-survey.csv } }
      - user: "Produce a report on the complete survey, titled Visit Audit."
        means:
          - {
              tool: write_report,
              rows: { file: visit-survey.csv },
              arguments: { out: { any_of: [$any, null] }, title: "Visit Audit" },
            }
  - name: "second 7 warehouse lead dictating"
    turns:
      - user: "okay so in tickets.csv um how many are about parcels that never arrived"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: arrived }, all: true } }
      - user: "right and which months were those in"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: month },
            }
      - user: "actually do it by week"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: week },
            }
      - user: "okay now damaged packaging how many of those have we had"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: damaged }, all: true } }
      - user: "let me see the ones that came by email or the web form"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: ["channel=email|web form"], found: true } }
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: ["channel=email|web form"] },
              arguments: { query: { has: damaged }, all: { any_of: [true, null] } },
            }
      - user: "never mind all that just tell me what everybody was writing in about in June"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: ["created=2026-06"] } }
      - user: "no wait May"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: ["created=2026-05"] } }
      - user: "show me what's in topic one"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: ["created=2026-05", "topic=1"] } }
      - user: "can you refund all of them for me"
        means: []
  - name: "second 7 board secretary"
    turns:
      - user: "Kindly summarise the main themes in patients.csv."
        means:
          - { tool: find_topics, rows: { file: patients.csv } }
      - user: "Topics 2 and 4 should be treated as one."
        means:
          - { tool: label_topics, rows: { file: patients.csv }, arguments: { merge: { any_of: [["2+4"], ["4+2"]] } } }
      - user: 'Please retitle topic 3 as "Staff conduct".'
        means:
          - { tool: label_topics, rows: { file: patients.csv }, arguments: { labels: ["3=Staff conduct"] } }
      - user: "The Board will expect to see Parking among the topics; please add it."
        means:
          - { tool: label_topics, rows: { file: patients.csv }, arguments: { add: [{ has: Parking }] } }
      - user: "Which of the topics attract the most criticism?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv } }
      - user: "Is either trust viewed more favourably than the other?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: trust, of: sentiment } }
          - {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments: { group_by: { any_of: [[trust, sentiment], [sentiment, trust]] } },
            }
      - user: "Has anything risen or fallen over the period?"
        means:
          - {
              tool: compare_groups,
              rows: { file: patients.csv },
              arguments: { by: { any_of: [date, null] }, of: { any_of: [topic, null] } },
            }
      - user: "Confine that to 2022."
        means:
          - {
              tool: compare_groups,
              rows: { file: patients.csv, where: ["date=2022"] },
              arguments: { by: { any_of: [date, null] }, of: { any_of: [topic, null] } },
            }
      - user: "The paper should cover all dates, not 2022 alone. Please prepare it as a Word document."
        means:
          - { tool: write_report, rows: { file: patients.csv }, arguments: { out: { has: ".docx" } } }
  - name: "second 7 weather app owner"
    turns:
      - user: "Which apps have the most reviews in app reviews.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv" },
              arguments: { group_by: [app], sort: { any_of: [null, ["count desc"]] } },
            }
      - user: "Mine's com.droid27.transparentclockweather. Show me its reviews"
        means:
          - { tool: read_rows, rows: { file: "app reviews.csv", where: ["app=com.droid27.transparentclockweather"] } }
      - user: "Only the ones under 3 stars"
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv", where: ["app=com.droid27.transparentclockweather", "stars<3"] },
            }
      - user: "Hmm, include 3 as well"
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv", where: ["app=com.droid27.transparentclockweather", "stars<=3"] },
            }
      - user: "Any rating now, how many of my reviews talk about location?"
        means:
          - {
              tool: search_texts,
              rows: { file: "app reviews.csv", where: ["app=com.droid27.transparentclockweather"] },
              arguments: { query: { has: location }, all: true },
            }
      - user: "How do my users feel in general?"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: "app reviews.csv", where: ["app=com.droid27.transparentclockweather"] },
            }
      - user: "And for everybody else's apps?"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: "app reviews.csv", where: ["app!=com.droid27.transparentclockweather"] },
            }
      - user: "Average stars for my app and com.eterno, side by side"
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv", where: ["app=com.droid27.transparentclockweather|com.eterno"] },
              arguments: { group_by: [app], mean: stars },
            }
      - user: "Do a report on just mine"
        means:
          - {
              tool: write_report,
              rows: { file: "app reviews.csv", where: ["app=com.droid27.transparentclockweather"] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "second 7 keyword typist"
    turns:
      - user: "issues.csv tensorflow repo topics"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: ["repo=tensorflow/tensorflow"] } }
      - user: "fewer. 4"
        means:
          - {
              tool: find_topics,
              rows: { file: issues.csv, where: ["repo=tensorflow/tensorflow"] },
              arguments: { topics: 4 },
            }
      - user: "topic 2 examples"
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: ["repo=tensorflow/tensorflow", "topic=2"] } }
      - user: "rename 2 Build trouble"
        means:
          - {
              tool: label_topics,
              rows: { file: issues.csv, where: ["repo=tensorflow/tensorflow"] },
              arguments: { labels: ["2=Build trouble"] },
            }
      - user: "all repos, memory leak, total"
        means:
          - { tool: search_texts, rows: { file: issues.csv }, arguments: { query: { has: "memory leak" }, all: true } }
      - user: "docs or documentation, total"
        means:
          - { tool: search_texts, rows: { file: issues.csv }, arguments: { query: { has: documentation }, all: true } }
      - user: "by repo"
        means:
          - { tool: read_rows, rows: { file: issues.csv, found: true }, arguments: { group_by: [repo] } }
      - user: "whole file per year"
        means:
          - { tool: read_rows, rows: { file: issues.csv }, arguments: { group_by: [created], period: year } }
      - user: "2023 monthly"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["created=2023"] },
              arguments: { group_by: [created], period: month },
            }
      - user: "report, everything, markdown"
        means:
          - { tool: write_report, rows: { file: issues.csv }, arguments: { out: { has: ".md" } } }
  - name: "second 7 student on placement"
    turns:
      - user: "sorry if this is a silly question, what did people like according to visit-survey.csv? it's the what was good column"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: ["What was good about your visit?"] },
            }
      - user: "I don't really get topic 3, could I see a few, like 4?"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: ["topic=3"] }, arguments: { limit: 4 } }
      - user: "oh that's basically the same as topic 1, can they go together?"
        means:
          - {
              tool: label_topics,
              rows: { file: visit-survey.csv },
              arguments: { merge: { any_of: [["1+3"], ["3+1"]] } },
            }
      - user: "do people with different overall scores talk about different stuff?"
        means:
          - {
              tool: compare_groups,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  by: "Overall, how was your experience?",
                  of: { any_of: [topic, null] },
                  column: { any_of: [["What was good about your visit?"], null] },
                },
            }
      - user: "my supervisor wants to know how many said the staff were friendly"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  query: { has: friendly },
                  all: true,
                  column: { any_of: [["What was good about your visit?"], null] },
                },
            }
      - user: "and how negative are the answers to the done better question? everyone's I mean"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: visit-survey.csv },
              arguments: { column: ["What could we have done better?"] },
            }
      - user: "could I see respondent 42's row"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: ["Respondent ID=42"] } }
      - user: "oops 24"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: ["Respondent ID=24"] } }
      - user: "I think I'm ready for a report on all of it now"
        means:
          - { tool: write_report, rows: { file: visit-survey.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "second 7 impatient support boss"
    turns:
      - user: "tickets.csv. Top complaints. Go."
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: ["feedback_kinds=problem"] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: ["sentiment=negative"] } }
      - user: "Not just complaints. Everything."
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "Kill 4 and 5."
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { remove: [4, 5] } }
      - user: "Which ones drag the rating down?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: rating, of: { any_of: [topic, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: [topic], mean: rating, sort: { any_of: [null, [mean], ["mean desc"]] } },
            }
      - user: "Ten from topic 0, worst rated first."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["topic=0"] },
              arguments: { sort: [rating], limit: { any_of: [10, null] } },
            }
      - user: "Next ten."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["topic=0"] },
              arguments: { sort: [rating], limit: { any_of: [10, null] }, offset: 10 },
            }
      - user: "How many across the board want to cancel?"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: cancel }, all: true } }
      - user: "Since March 1st."
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: ["created>=2026-03-01"] },
              arguments: { query: { has: cancel }, all: true },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["created>=2026-03-01"], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Full report, all tickets, Excel."
        means:
          - { tool: write_report, rows: { file: tickets.csv }, arguments: { out: { has: ".xlsx" } } }
  - name: "second 7 analyst cleaning the export"
    turns:
      - user: "Before I trust patients.csv, what columns has it got?"
        means:
          - { tool: inspect_file, rows: { file: patients.csv } }
      - user: "How many rows for each question?"
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [question] } }
      - user: 'How many have the text "Did not answer"?'
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: ["text=Did not answer"] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: ["text~Did not answer"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Find topics without those rows"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: ["text!=Did not answer"] } }
          - { tool: find_topics, rows: { file: patients.csv, where: ["text!~Did not answer"] } }
      - user: "Start over with all rows: how much of it is repeated?"
        means:
          - { tool: find_duplicates, rows: { file: patients.csv } }
      - user: "Show rows rated 3 to 5"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: ["rating>=3", "rating<=5"] } }
      - user: "From the first half of 2022"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: ["rating>=3", "rating<=5", "date>=2022-01", "date<=2022-06"] },
            }
      - user: "Save those to middling.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: ["rating>=3", "rating<=5", "date>=2022-01", "date<=2022-06"] },
              arguments: { limit: { any_of: [0, null] }, out: { has: middling.csv } },
            }
      - user: "Average rating per trust on the full file, ignoring 6s and 7s"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: ["rating!=6|7"] },
              arguments: { group_by: [trust], mean: rating },
            }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: ["rating<=5"] },
              arguments: { group_by: [trust], mean: rating },
            }
  - name: "second 7 marketer hunting quotes"
    turns:
      - user: "Hey!! What do the five star folks love in app reviews.csv?"
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv", where: ["stars=5"] } }
      - user: "Ooh, add the four stars in too!"
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv", where: ["stars>=4"] } }
      - user: "Find me 5 that say it's easy to use"
        means:
          - {
              tool: search_texts,
              rows: { file: "app reviews.csv", where: ["stars>=4"] },
              arguments: { query: { has: easy }, limit: 5 },
            }
          - { tool: search_texts, rows: { file: "app reviews.csv" }, arguments: { query: { has: easy }, limit: 5 } }
      - user: "Make it 15!"
        means:
          - {
              tool: search_texts,
              rows: { file: "app reviews.csv", where: ["stars>=4"] },
              arguments: { query: { has: easy }, limit: 15 },
            }
          - { tool: search_texts, rows: { file: "app reviews.csv" }, arguments: { query: { has: easy }, limit: 15 } }
      - user: "Out of ALL the reviews how many call it addictive?"
        means:
          - {
              tool: search_texts,
              rows: { file: "app reviews.csv" },
              arguments: { query: { has: addictive }, all: true },
            }
      - user: "Okay, deep breath... what are the one stars about?"
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv", where: ["stars=1"] } }
      - user: "Are any of the one stars sarcastic?"
        means:
          - { tool: detect_sarcasm, rows: { file: "app reviews.csv", where: ["stars=1"] } }
      - user: "What's the star breakdown for the whole lot?"
        means:
          - { tool: read_rows, rows: { file: "app reviews.csv" }, arguments: { group_by: [stars] } }
      - user: "You're a star!!"
        means: []
  - name: "second 7 QA engineer verifying filters"
    turns:
      - user: 'Load issues.csv and list issues whose title contains "DevTools".'
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: ["title~DevTools"] } }
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: DevTools }, all: { any_of: [true, null] } },
            }
      - user: "Now the inverse: titles that don't contain it. Count only."
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["title!~DevTools"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Reset. Count issues that are not bugs."
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["label!=bug"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Restrict to July or August 2023."
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["label!=bug", "created=2023-07|2023-08"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Same dates, but bugs."
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["label=bug", "created=2023-07|2023-08"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Group that by repo."
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["label=bug", "created=2023-07|2023-08"] },
              arguments: { group_by: [repo] },
            }
      - user: "Run duplicate detection, unfiltered."
        means:
          - { tool: find_duplicates, rows: { file: issues.csv } }
      - user: "Again with the threshold at 0.9."
        means:
          - { tool: find_duplicates, rows: { file: issues.csv }, arguments: { threshold: 0.9 } }
      - user: "Search for crashes, top 3 results."
        means:
          - { tool: search_texts, rows: { file: issues.csv }, arguments: { query: { has: crash }, limit: 3 } }
  - name: "second 7 volunteer patient rep"
    turns:
      - user: "My daughter set this up for me. The file is called visit-survey.csv and I would like to know what people are saying"
        means:
          - { tool: find_topics, rows: { file: visit-survey.csv } }
      - user: "Are they pleased on the whole"
        means:
          - { tool: detect_sentiment, rows: { file: visit-survey.csv } }
      - user: "I had trouble with an ambulance myself. Does anybody mention ambulances"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: ambulance }, all: { any_of: [true, null] } },
            }
      - user: "How many would that be in all"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: ambulance }, all: true },
            }
      - user: "And were those people pleased or not"
        means:
          - { tool: detect_sentiment, rows: { file: visit-survey.csv, found: true } }
          - { tool: read_rows, rows: { file: visit-survey.csv, found: true }, arguments: { group_by: [sentiment] } }
      - user: "Never mind ambulances now. Is there anything about being listened to"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: listened }, all: { any_of: [true, null] } },
            }
      - user: "May I have the list of topics back"
        means:
          - { tool: find_topics, rows: { file: visit-survey.csv } }
      - user: "Number 5 is no use, please take it away"
        means:
          - { tool: label_topics, rows: { file: visit-survey.csv }, arguments: { remove: [5] } }
      - user: "Could you put it all in a document I can print for the meeting"
        means:
          - { tool: write_report, rows: { file: visit-survey.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "second 7 engineer chasing an incident"
    turns:
      - user: "something blew up in spring and I can't remember what. anything spike in tickets.csv?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: { any_of: [created, null] }, of: { any_of: [topic, null] } },
            }
          - {
              tool: compare_groups,
              rows: { file: tickets.csv, where: ["created>=2026-03", "created<=2026-05"] },
              arguments: { by: { any_of: [created, null] }, of: { any_of: [topic, null] } },
            }
      - user: "how many tickets are about the app crashing"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: crash }, all: true } }
      - user: "plot... er, count those per day"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: day },
            }
      - user: "any of them after April 28?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: ["created>2026-04-28"], found: true } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["created>2026-04-28"], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: ["created>2026-04-28"] },
              arguments: { query: { has: crash }, all: { any_of: [true, null] } },
            }
      - user: "unrelated: password reset problems, total over all dates"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: password }, all: true } }
      - user: "earliest three of those"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { sort: [created], limit: 3 } }
      - user: "open T-1003"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: ["id=T-1003"] } }
      - user: "what did people write about in every month except April"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: ["created!=2026-04"] } }
      - user: "and April by itself"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: ["created=2026-04"] } }
  - name: "second 7 mental health service manager"
    turns:
      - user: "From patients.csv I only care about NHFT. How many comments is that?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: ["trust=NHFT"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "What's the tone like?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, where: ["trust=NHFT"] } }
      - user: 'What do they want changed? Use the answers to "What could we do better?"'
        means:
          - {
              tool: find_topics,
              rows: { file: patients.csv, where: ["trust=NHFT", "question=What could we do better?"] },
            }
          - { tool: find_topics, rows: { file: patients.csv, where: ["question=What could we do better?"] } }
      - user: 'Same for "What was good?"'
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: ["trust=NHFT", "question=What was good?"] } }
          - { tool: find_topics, rows: { file: patients.csv, where: ["question=What was good?"] } }
      - user: "Across every question, how many NHFT comments bring up appointments?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: ["trust=NHFT"] },
              arguments: { query: { has: appointment }, all: true },
            }
      - user: "Not appointments, I meant to say therapy"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: ["trust=NHFT"] },
              arguments: { query: { has: therapy }, all: true },
            }
      - user: "Put those in a spreadsheet, therapy.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: ["trust=NHFT"], found: true },
              arguments: { limit: { any_of: [0, null] }, out: { has: therapy.xlsx } },
            }
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: ["trust=NHFT"] },
              arguments: { query: { has: therapy }, all: { any_of: [true, null] }, out: { has: therapy.xlsx } },
            }
      - user: "How many comments did the other trust get in 2021?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: ["trust=NEAS", "date=2021"] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "second 7 indecisive consultant"
    turns:
      - user: "Not sure where to begin with app reviews.csv. Maybe just the gist of what people say?"
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv" } }
      - user: "Hm, perhaps broader. Six or so?"
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv" }, arguments: { topics: 6 } }
      - user: "Topic 0 feels like a grab bag. Can it be broken up?"
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv", where: ["topic=0"] } }
      - user: "Let's leave that. Are some labels more negative than others, over the whole file?"
        means:
          - { tool: compare_groups, rows: { file: "app reviews.csv" }, arguments: { by: label, of: sentiment } }
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv" },
              arguments: { group_by: { any_of: [[label, sentiment], [sentiment, label]] } },
            }
      - user: "Maybe I should read the SECURITY ones"
        means:
          - { tool: read_rows, rows: { file: "app reviews.csv", where: ["label=SECURITY"] } }
      - user: "or ENERGY, rather"
        means:
          - { tool: read_rows, rows: { file: "app reviews.csv", where: ["label=ENERGY"] } }
      - user: "How many reviews are neither 1 nor 5 stars, any label?"
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv", where: ["stars!=1|5"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "I wonder what that middle lot talk about"
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv", where: ["stars!=1|5"] } }
      - user: "Oh, just write a report on them"
        means:
          - {
              tool: write_report,
              rows: { file: "app reviews.csv", where: ["stars!=1|5"] },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: "On reflection it had better be on all the reviews"
        means:
          - { tool: write_report, rows: { file: "app reviews.csv" }, arguments: { out: { any_of: [$any, null] } } }
  - name: "second 7 developer relations writer"
    turns:
      - user: "I write docs. In issues.csv, what are the ones labelled question mostly about?"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: ["label=question"] } }
      - user: "Give me seven titles from topic 1"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["label=question", "topic=1"] },
              arguments: { limit: 7 },
            }
      - user: '"Getting started" would be a better name for it'
        means:
          - {
              tool: label_topics,
              rows: { file: issues.csv, where: ["label=question"] },
              arguments: { labels: ["1=Getting started"] },
            }
      - user: "Do people ask the same question over and over?"
        means:
          - { tool: find_duplicates, rows: { file: issues.csv, where: ["label=question"] } }
      - user: "Switch to feature requests: what do they want?"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: ["label=feature"] } }
          - { tool: find_topics, rows: { file: issues.csv, where: ["feedback_kinds=request"] } }
      - user: "Feature label again, but leave tensorflow out"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: ["label=feature", "repo!=tensorflow/tensorflow"] } }
      - user: "Across all issues, how often does installation come up?"
        means:
          - { tool: search_texts, rows: { file: issues.csv }, arguments: { query: { has: install }, all: true } }
      - user: "How many of those are from this past year, 2026?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["created=2026"], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: ["created=2026"] },
              arguments: { query: { has: install }, all: true },
            }
      - user: "Oh, it's an old export. 2023 then"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["created=2023"], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: ["created=2023"] },
              arguments: { query: { has: install }, all: true },
            }
  - name: "second 7 ward sister short of time"
    turns:
      - user: "visit-survey.csv - themes from the people who scored 3 to 5 overall"
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: visit-survey.csv,
                  where: ["Overall, how was your experience?>=3", "Overall, how was your experience?<=5"],
                },
            }
      - user: "too few to go on, use everybody"
        means:
          - { tool: find_topics, rows: { file: visit-survey.csv } }
      - user: "need one for Food"
        means:
          - { tool: label_topics, rows: { file: visit-survey.csv }, arguments: { add: [{ has: Food }] } }
      - user: "2 = Kind staff"
        means:
          - { tool: label_topics, rows: { file: visit-survey.csv }, arguments: { labels: ["2=Kind staff"] } }
      - user: "feeling per topic"
        means:
          - { tool: detect_sentiment, rows: { file: visit-survey.csv } }
      - user: "5 most negative responses"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv }, arguments: { sort: [sentiment_score], limit: 5 } }
      - user: "anyone say we were short staffed? how many"
        means:
          - { tool: search_texts, rows: { file: visit-survey.csv }, arguments: { query: { has: staff }, all: true } }
      - user: "short report on the whole survey, one page, no quotes"
        means:
          - {
              tool: write_report,
              rows: { file: visit-survey.csv },
              arguments: { out: { any_of: [$any, null] }, one_page: true, without_quotes: true },
            }
  - name: "second 7 finance colleague"
    turns:
      - user: "I'm from accounts, so bear with me. What share of tickets.csv is about refunds?"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: refund }, all: true } }
      - user: "What rating do those people give on average?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { mean: rating } }
      - user: "And customers as a whole?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { mean: rating } }
      - user: "Look for anything on invoices or receipts."
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: invoice }, all: { any_of: [true, null] } },
            }
      - user: "Just last year's first quarter."
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: ["created=2026-Q1"] },
              arguments: { query: { has: invoice }, all: { any_of: [true, null] } },
            }
          - { tool: read_rows, rows: { file: tickets.csv, where: ["created=2026-Q1"], found: true } }
      - user: "Moving on. Out of all tickets, how many were rated 2 or lower and didn't come by email?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["rating<=2", "channel!=email"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "What were they about?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: ["rating<=2", "channel!=email"] } }
      - user: "What will our revenue be next quarter?"
        means: []
      - user: "Fair enough. Are there tickets we've received twice, anywhere in the file?"
        means:
          - { tool: find_duplicates, rows: { file: tickets.csv } }
  - name: "second 7 local journalist"
    turns:
      - user: "I've obtained patients.csv. What do patients complain about most?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: ["feedback_kinds=problem"] } }
          - { tool: find_topics, rows: { file: patients.csv, where: ["sentiment=negative"] } }
      - user: "Give me the ten most scathing comments in the file."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments: { sort: [sentiment_score], limit: { any_of: [10, null] } },
            }
      - user: "For balance, the five warmest."
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { sort: ["sentiment_score desc"], limit: 5 } }
      - user: "How many describe rude staff?"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: rude }, all: true } }
      - user: "Is that more common at one trust?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: trust, of: mentions } }
          - { tool: read_rows, rows: { file: patients.csv, found: true }, arguments: { group_by: [trust] } }
      - user: "New angle: comments about call handlers, from October 2021 onwards."
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: ["date>=2021-10"] },
              arguments: { query: { has: "call handler" }, all: { any_of: [true, null] } },
            }
      - user: "Are they positive or negative?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, where: ["date>=2021-10"], found: true } }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: ["date>=2021-10"], found: true },
              arguments: { group_by: [sentiment] },
            }
      - user: "Taking every comment, has the mood shifted over time?"
        means:
          - {
              tool: compare_groups,
              rows: { file: patients.csv },
              arguments: { by: { any_of: [date, null] }, of: sentiment },
            }
      - user: "Number of responses each quarter, for a chart."
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [date], period: quarter } }
  - name: "second 7 gamer moderator"
    turns:
      - user: "yo how many ppl in app reviews.csv say the update broke stuff"
        means:
          - { tool: search_texts, rows: { file: "app reviews.csv" }, arguments: { query: { has: update }, all: true } }
      - user: "which apps lol"
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv", found: true },
              arguments: { group_by: [app], sort: { any_of: [null, ["count desc"]] } },
            }
      - user: "k what about lag"
        means:
          - { tool: search_texts, rows: { file: "app reviews.csv" }, arguments: { query: { has: lag }, all: true } }
      - user: "nah dont count the 5 star ones"
        means:
          - {
              tool: search_texts,
              rows: { file: "app reviews.csv", where: ["stars!=5"] },
              arguments: { query: { has: lag }, all: true },
            }
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv", where: ["stars!=5"], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "scrap that, topics for the whole thing"
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv" } }
      - user: "yeet topic 3"
        means:
          - { tool: label_topics, rows: { file: "app reviews.csv" }, arguments: { remove: [3] } }
      - user: "show topic 1 but only 1 or 2 stars"
        means:
          - { tool: read_rows, rows: { file: "app reviews.csv", where: ["topic=1", "stars<=2"] } }
      - user: "whats the vibe for topic 2, all stars"
        means:
          - { tool: detect_sentiment, rows: { file: "app reviews.csv", where: ["topic=2"] } }
  - name: "second 7 engineering director"
    turns:
      - user: "Using issues.csv, tell me what has been on the rise since the start of 2022."
        means:
          - {
              tool: compare_groups,
              rows: { file: issues.csv, where: ["created>=2022"] },
              arguments: { by: { any_of: [created, null] }, of: { any_of: [topic, null] } },
            }
      - user: "By quarter, please."
        means:
          - {
              tool: compare_groups,
              rows: { file: issues.csv, where: ["created>=2022"] },
              arguments: { by: { any_of: [created, null] }, of: { any_of: [topic, null] }, period: quarter },
            }
      - user: "Drop the date limit and simply list the topics."
        means:
          - { tool: find_topics, rows: { file: issues.csv } }
      - user: "Put 1, 2 and 4 under one heading."
        means:
          - { tool: label_topics, rows: { file: issues.csv }, arguments: { merge: ["1+2+4"] } }
      - user: "We also track Performance, so make that a topic."
        means:
          - { tool: label_topics, rows: { file: issues.csv }, arguments: { add: [{ has: Performance }] } }
      - user: "What do React users raise that VS Code users don't?"
        means:
          - {
              tool: compare_groups,
              rows: { file: issues.csv, where: ["repo=facebook/react|microsoft/vscode"] },
              arguments: { by: repo, of: { any_of: [topic, null] } },
            }
          - { tool: compare_groups, rows: { file: issues.csv }, arguments: { by: repo, of: { any_of: [topic, null] } } }
      - user: "How many bugs did the three projects get in September 2023?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["label=bug", "created=2023-09"] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["label=bug", "created=2023-09"] },
              arguments: { group_by: [repo] },
            }
      - user: "And the month before?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["label=bug", "created=2023-08"] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["label=bug", "created=2023-08"] },
              arguments: { group_by: [repo] },
            }
      - user: "Send me away with a report on all the issues, broken out by label."
        means:
          - {
              tool: write_report,
              rows: { file: issues.csv },
              arguments: { out: { any_of: [$any, null] }, by: [label] },
            }
  - name: "second 7 reviewer correcting misreads"
    turns:
      - user: "What do the chat customers in tickets.csv bring up?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: ["channel=chat"] } }
      - user: "Now everyone who isn't on chat."
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: ["channel!=chat"] } }
      - user: "I want all three channels together this time."
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "Do email and web form differ in what they raise?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv, where: ["channel=email|web form"] },
              arguments: { by: channel, of: { any_of: [topic, null] } },
            }
      - user: "I meant in how they feel, not in what they raise."
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv, where: ["channel=email|web form"] },
              arguments: { by: channel, of: sentiment },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["channel=email|web form"] },
              arguments: { group_by: { any_of: [[channel, sentiment], [sentiment, channel]] } },
            }
      - user: "Show tickets about the grinder, from any channel."
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: grinder }, all: { any_of: [true, null] } },
            }
      - user: "That's only a sample. I want the total."
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: grinder }, all: true } }
      - user: "Don't delete topic 3, just show me what's in it."
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: ["topic=3"] } }
      - user: "Fine, now you can delete it."
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { remove: [3] } }
      - user: "Finish with a report called check.html"
        means:
          - { tool: write_report, rows: { file: tickets.csv }, arguments: { out: { has: check.html } } }
