# Model-written and model-labelled, from the tools' schemas and the files alone.
conversations:
  - name: "fresh3 tickets formal auditor"
    turns:
      - user: "In tickets.csv, how many tickets did not come from the web form?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["channel!=web form"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Of those, how many have a rating between two and four inclusive?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["channel!=web form", "rating>=2", "rating<=4"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Please tabulate them by channel and rating."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["channel!=web form", "rating>=2", "rating<=4"] },
              arguments: { group_by: { any_of: [[channel, rating], [rating, channel]] } },
            }
      - user: "No, on the whole file."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: { any_of: [[channel, rating], [rating, channel]] } },
            }
      - user: "How many tickets carry no rating at all?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["rating="] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Across all tickets, find those that concern a refund."
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: refund }, all: { any_of: [true, null] } },
            }
      - user: "What is the total number of such tickets?"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: refund }, all: true } }
      - user: "Now identify the topics of the entire file. Do not draw a map."
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "Prepare a Word report, without quoting any customer."
        means:
          - {
              tool: write_report,
              rows: { file: tickets.csv },
              arguments: { out: { has: ".docx" }, without_quotes: true },
            }
  - name: "fresh3 tickets lowercase support lead"
    turns:
      - user: "tickets.csv - topics for email or chat"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: ["channel=email|chat"] } }
      - user: "count by topic and rating"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["channel=email|chat"] },
              arguments: { group_by: { any_of: [[topic, rating], [rating, topic]] } },
            }
      - user: "join one and four"
        means:
          - {
              tool: label_topics,
              rows: { file: tickets.csv, where: ["channel=email|chat"] },
              arguments: { merge: { any_of: [["1+4"], ["4+1"]] } },
            }
      - user: "three examples out of topic two"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["channel=email|chat", "topic=2"] },
              arguments: { limit: 3 },
            }
      - user: "go back to all the topics"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: ["channel=email|chat"] } }
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "redo the topics with every channel in, seven of them"
        means:
          - { tool: find_topics, rows: { file: tickets.csv }, arguments: { topics: 7 } }
      - user: "avg rating per topic except topic 0"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["topic!=0"] },
              arguments: { group_by: [topic], mean: rating },
            }
      - user: "report on all of it, keep it to one page"
        means:
          - {
              tool: write_report,
              rows: { file: tickets.csv },
              arguments: { out: { any_of: [$any, null] }, one_page: true },
            }
  - name: "fresh3 tickets finance dates"
    turns:
      - user: "I need the number of tickets opened last April in tickets.csv."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["created=2026-04"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "And the month before that?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["created=2026-03"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "From 10 February through 20 March?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["created>=2026-02-10", "created<=2026-03-20"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Give me monthly totals for the first half of last year."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["created>=2026-01", "created<=2026-06"] },
              arguments: { group_by: [created], period: month },
            }
      - user: "The same, leaving chat out."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["created>=2026-01", "created<=2026-06", "channel!=chat"] },
              arguments: { group_by: [created], period: month },
            }
      - user: "Taking all channels again, how many people say they were charged twice?"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: twice }, all: true } }
      - user: "How many of those came in after March?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["created>2026-03"], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: ["created>2026-03"] },
              arguments: { query: { has: twice }, all: true },
            }
      - user: "Put those in late-charges.xlsx."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["created>2026-03"], found: true },
              arguments: { out: { has: late-charges.xlsx }, limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: ["created>2026-03"] },
              arguments: { query: { has: twice }, all: true, out: { has: late-charges.xlsx } },
            }
      - user: "Has the file any tickets at all from the past thirty days?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["created>=2026-12-03"] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - { tool: read_rows, rows: { file: tickets.csv, where: ["created>=2026-12-03"] } }
  - name: "fresh3 tickets friendly roastery owner"
    turns:
      - user: "Hello! Could you tell me what people write in about in tickets.csv? No need for a map."
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "Lovely. Let's call number 2 Payment trouble."
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { labels: ["2=Payment trouble"] } }
      - user: "I don't want topic five, but leave the rest as they are."
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { remove: [5] } }
      - user: "Could I read half a dozen from topic 1?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: ["topic=1"] }, arguments: { limit: 6 } }
      - user: "Oops, I meant topic 3, not 1."
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: ["topic=3"] }, arguments: { limit: 6 } }
      - user: "Let's have the full list of topics back, please."
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "Do they change depending on the channel people use?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: channel, of: { any_of: [topic, null] } },
            }
      - user: "Would you write it up under the title Spring Inbox?"
        means:
          - {
              tool: write_report,
              rows: { file: tickets.csv },
              arguments: { out: { any_of: [$any, null] }, title: "Spring Inbox" },
            }
      - user: "That's all, thank you so much!"
        means: []
  - name: "fresh3 tickets clipped QA"
    turns:
      - user: "tickets.csv. Rows rated neither 1 nor 2."
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: ["rating!=1|2"] } }
          - { tool: read_rows, rows: { file: tickets.csv, where: ["rating>=3"] } }
      - user: "Count only."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["rating!=1|2"] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["rating>=3"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "New question. Chat tickets rated under three. Count."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["channel=chat", "rating<3"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Web form instead of chat."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["channel=web form", "rating<3"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Drop the rating condition."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["channel=web form"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: 'Whole file. Subject contains "grinder".'
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: ["subject~grinder"] } }
      - user: "Wrong column. Body."
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: ["body~grinder"] } }
      - user: "Newest four of them."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["body~grinder"] },
              arguments: { sort: ["created desc"], limit: 4 },
            }
      - user: "Duplicates, all rows."
        means:
          - { tool: find_duplicates, rows: { file: tickets.csv } }
  - name: "fresh3 tickets sceptical ops manager"
    turns:
      - user: "Find me tickets about late deliveries in tickets.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: deliver }, all: { any_of: [true, null] } },
            }
      - user: "That can't be all of them. How many are there altogether?"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: deliver }, all: true } }
      - user: "And how do they divide between the channels?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { group_by: [channel] } }
      - user: "I'd like them by month, not by channel"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: month },
            }
      - user: "Forget the search. How many tickets do we have per month overall?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [created], period: month } }
      - user: "Is any topic really going up or down over time?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: { any_of: [created, null] }, of: { any_of: [topic, null] } },
            }
      - user: "What are the topics among tickets that scored no more than two?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: ["rating<=2"] } }
      - user: "Write a report on just those, and don't include quotes"
        means:
          - {
              tool: write_report,
              rows: { file: tickets.csv, where: ["rating<=2"] },
              arguments: { out: { any_of: [$any, null] }, without_quotes: true },
            }
      - user: "Now one for the whole file, as all-tickets.md. Quotes are fine there"
        means:
          - { tool: write_report, rows: { file: tickets.csv }, arguments: { out: { has: all-tickets.md } } }
  - name: "fresh3 tickets second-language intern"
    turns:
      - user: "Please, which columns has the file tickets.csv?"
        means:
          - { tool: inspect_file, rows: { file: tickets.csv } }
      - user: "Show me twelve tickets which are not by email."
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: ["channel!=email"] }, arguments: { limit: 12 } }
      - user: "How many tickets arrived either in January or in June, from any channel?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["created=2026-01|2026-06"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Now count all the tickets except the ones of April."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["created!=2026-04"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "What is the medium rating, I mean the average, for each channel?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [channel], mean: rating } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["created!=2026-04"] },
              arguments: { group_by: [channel], mean: rating },
            }
      - user: "Make it for the second quarter of last year only."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["created=2026-Q2"] },
              arguments: { group_by: [channel], mean: rating },
            }
      - user: "What is the sentiment in the complete file?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv } }
      - user: "I want the topics of the tickets that are not positive."
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: ["sentiment!=positive"] } }
  - name: "fresh3 patients governance officer"
    turns:
      - user: "Count the responses in patients.csv by trust and question."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments: { group_by: { any_of: [[trust, question], [question, trust]] } },
            }
      - user: 'What themes come up in answers to "How could we improve?"'
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: ["question=How could we improve?"] } }
      - user: 'Run that again without the rows that say "Did not answer".'
        means:
          - {
              tool: find_topics,
              rows: { file: patients.csv, where: ["question=How could we improve?", "text!=Did not answer"] },
            }
          - {
              tool: find_topics,
              rows: { file: patients.csv, where: ["question=How could we improve?", "text!~Did not answer"] },
            }
      - user: 'Now the topics for the question "What was good?" instead.'
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: ["question=What was good?"] } }
          - {
              tool: find_topics,
              rows: { file: patients.csv, where: ["question=What was good?", "text!=Did not answer"] },
            }
      - user: "No, use every row, whichever question it answers."
        means:
          - { tool: find_topics, rows: { file: patients.csv } }
          - { tool: find_topics, rows: { file: patients.csv, where: ["text!=Did not answer"] } }
      - user: "Start afresh on the full file: do the topics differ between the two trusts?"
        means:
          - {
              tool: compare_groups,
              rows: { file: patients.csv },
              arguments: { by: trust, of: { any_of: [topic, null] } },
            }
      - user: "Count by topic and trust."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments: { group_by: { any_of: [[topic, trust], [trust, topic]] } },
            }
      - user: "Produce a report that compares by trust, saved as trusts.docx."
        means:
          - { tool: write_report, rows: { file: patients.csv }, arguments: { out: { has: trusts.docx }, by: [trust] } }
  - name: "fresh3 patients nurse between shifts"
    turns:
      - user: "patients.csv, how many aren't NEAS"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: ["trust!=NEAS"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and of them, rated three to five?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: ["trust!=NEAS", "rating>=3", "rating<=5"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "let's see them"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: ["trust!=NEAS", "rating>=3", "rating<=5"] } }
      - user: "ok both trusts, any rating, anyone on about waiting times?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: wait }, all: { any_of: [true, null] } },
            }
      - user: "how many all in"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: wait }, all: true } }
      - user: "which trust are they with"
        means:
          - { tool: read_rows, rows: { file: patients.csv, found: true }, arguments: { group_by: [trust] } }
      - user: "just the ones from before 2022"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: ["date<2022"], found: true },
              arguments: { group_by: [trust] },
            }
          - { tool: read_rows, rows: { file: patients.csv, where: ["date<2022"], found: true } }
      - user: "scrap that, what's the mood across the whole lot"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv } }
      - user: "five negative ones, not from NHFT"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: ["sentiment=negative", "trust!=NHFT"] },
              arguments: { limit: 5 },
            }
  - name: "fresh3 patients statistician"
    turns:
      - user: "Frequency table of rating in patients.csv, please."
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [rating] } }
      - user: "Exclude sixes and sevens."
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: ["rating!=6|7"] }, arguments: { group_by: [rating] } }
      - user: "With that exclusion, mean rating by trust."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: ["rating!=6|7"] },
              arguments: { group_by: [trust], mean: rating },
            }
      - user: "By quarter rather than by trust."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: ["rating!=6|7"] },
              arguments: { group_by: [date], mean: rating, period: quarter },
            }
      - user: "Clear the filters. How many rows are dated from November 2021 to February 2022?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: ["date>=2021-11", "date<=2022-02"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "And how many are dated later than that period?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: ["date>2022-02"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Using all dates, test whether sentiment differs by question."
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: question, of: sentiment } }
      - user: "Extract exactly nine topics from all rows."
        means:
          - { tool: find_topics, rows: { file: patients.csv }, arguments: { topics: 9 } }
      - user: "Cross-tabulate topic against sentiment."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments: { group_by: { any_of: [[topic, sentiment], [sentiment, topic]] } },
            }
  - name: "fresh3 patients ambulance manager"
    turns:
      - user: "What do NEAS patients talk about in patients.csv? Ignore the other trust."
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: ["trust=NEAS"] } }
      - user: "Topics 0 and 3 belong together."
        means:
          - {
              tool: label_topics,
              rows: { file: patients.csv, where: ["trust=NEAS"] },
              arguments: { merge: { any_of: [["0+3"], ["3+0"]] } },
            }
      - user: "Don't delete topic 2, just rename it to Crew."
        means:
          - {
              tool: label_topics,
              rows: { file: patients.csv, where: ["trust=NEAS"] },
              arguments: { labels: ["2=Crew"] },
            }
      - user: "Show me eight comments from either topic 1 or topic 2."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: ["trust=NEAS", "topic=1|2"] },
              arguments: { limit: 8 },
            }
      - user: "Back to the overview of topics."
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: ["trust=NEAS"] } }
      - user: "How positive or negative is each one?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, where: ["trust=NEAS"] } }
      - user: "Write that up on a single page."
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv, where: ["trust=NEAS"] },
              arguments: { out: { any_of: [$any, null] }, one_page: true },
            }
      - user: "Now the same report for NHFT instead."
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv, where: ["trust=NHFT"] },
              arguments: { out: { any_of: [$any, null] }, one_page: true },
            }
      - user: "Email both to my director."
        means: []
  - name: "fresh3 patients lay representative"
    turns:
      - user: "I'd like to read the answers to the question about the 111 service in patients.csv."
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: ["question~111"] } }
      - user: "How many answered that one?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: ["question~111"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "And how many rows belong to any question but that one?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: ["question!~111"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: 'Count the rows for "How could we improve?" or "What could we do better?"'
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: ["question=How could we improve?|What could we do better?"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "What are the main subjects in those?"
        means:
          - {
              tool: find_topics,
              rows: { file: patients.csv, where: ["question=How could we improve?|What could we do better?"] },
            }
      - user: "Looking at the entire file, how many people mention kindness?"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: kind }, all: true } }
      - user: "Three of them would do for my notes."
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: kind }, limit: 3 } }
          - { tool: read_rows, rows: { file: patients.csv, found: true }, arguments: { limit: 3 } }
      - user: "Lastly, a report on everyone, with nobody quoted."
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv },
              arguments: { out: { any_of: [$any, null] }, without_quotes: true },
            }
  - name: "fresh3 patients bullet-point analyst"
    turns:
      - user: "File: patients.csv. Wanted: responses per month, 2022 only."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: ["date=2022"] },
              arguments: { group_by: [date], period: month },
            }
      - user: "Correction: 2021."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: ["date=2021"] },
              arguments: { group_by: [date], period: month },
            }
      - user: "Next: all years, number of rows where the text is not blank."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: ["text!="] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Next: whole file, search for pain or discomfort, top fifteen."
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: pain }, limit: 15 } }
      - user: "Total, not just the top fifteen?"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: pain }, all: true } }
      - user: "Next: topics for the whole file, with a map."
        means:
          - { tool: find_topics, rows: { file: patients.csv }, arguments: { map: $any } }
      - user: "Remove: four and five."
        means:
          - { tool: label_topics, rows: { file: patients.csv }, arguments: { remove: [4, 5] } }
      - user: "Add: a topic called Food."
        means:
          - { tool: label_topics, rows: { file: patients.csv }, arguments: { add: [Food] } }
      - user: "Deliverable: Excel report."
        means:
          - { tool: write_report, rows: { file: patients.csv }, arguments: { out: { has: ".xlsx" } } }
  - name: "fresh3 apps product manager"
    turns:
      - user: "What are the topics among the bug reports in app reviews.csv?"
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv", where: ["label=BUG"] } }
      - user: "Count them by topic and stars"
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv", where: ["label=BUG"] },
              arguments: { group_by: { any_of: [[topic, stars], [stars, topic]] } },
            }
      - user: "Break topic 0 down into smaller ones"
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv", where: ["label=BUG", "topic=0"] } }
      - user: "Go back to all the bug topics"
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv", where: ["label=BUG"] } }
      - user: "What about topics among the feature requests?"
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv", where: ["label=FEATURE"] } }
          - { tool: find_topics, rows: { file: "app reviews.csv", where: ["feedback_kinds=request"] } }
      - user: "And for every label apart from OTHER?"
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv", where: ["label!=OTHER"] } }
      - user: "Map those, please"
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv", where: ["label!=OTHER"] }, arguments: { map: $any } }
      - user: "Turn this into a Markdown report"
        means:
          - {
              tool: write_report,
              rows: { file: "app reviews.csv", where: ["label!=OTHER"] },
              arguments: { out: { has: ".md" } },
            }
  - name: "fresh3 apps indie dev texting"
    turns:
      - user: "yo how many one or two star reviews in app reviews.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv", where: ["stars=1|2"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "minus the ones labelled bug"
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv", where: ["stars=1|2", "label!=BUG"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "show me like seven"
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv", where: ["stars=1|2", "label!=BUG"] },
              arguments: { limit: 7 },
            }
      - user: "k now search all reviews for battery drain"
        means:
          - {
              tool: search_texts,
              rows: { file: "app reviews.csv" },
              arguments: { query: { has: battery }, all: { any_of: [true, null] } },
            }
      - user: "so how many is that in total"
        means:
          - { tool: search_texts, rows: { file: "app reviews.csv" }, arguments: { query: { has: battery }, all: true } }
      - user: "how many of em arent tagged energy"
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv", where: ["label!=ENERGY"], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: "app reviews.csv", where: ["label!=ENERGY"] },
              arguments: { query: { has: battery }, all: true },
            }
      - user: "avg stars by label, whole file not the battery stuff"
        means:
          - { tool: read_rows, rows: { file: "app reviews.csv" }, arguments: { group_by: [label], mean: stars } }
      - user: "top five apps by number of reviews"
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv" },
              arguments: { group_by: [app], limit: 5, sort: { any_of: [null, ["count desc"]] } },
            }
      - user: "nice one"
        means: []
  - name: "fresh3 apps annotation checker"
    turns:
      - user: 'How are the labels distributed in "app reviews.csv"?'
        means:
          - { tool: read_rows, rows: { file: "app reviews.csv" }, arguments: { group_by: [label] } }
      - user: "List the reviews labelled SECURITY or USABILITY."
        means:
          - { tool: read_rows, rows: { file: "app reviews.csv", where: ["label=SECURITY|USABILITY"] } }
      - user: "Keep only those with at least four stars."
        means:
          - { tool: read_rows, rows: { file: "app reviews.csv", where: ["label=SECURITY|USABILITY", "stars>=4"] } }
      - user: "Sorry, at most four."
        means:
          - { tool: read_rows, rows: { file: "app reviews.csv", where: ["label=SECURITY|USABILITY", "stars<=4"] } }
      - user: 'Separately: how many reviews contain the exact word "crash" but are not labelled BUG?'
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv", where: ["text~crash", "label!=BUG"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Which labels do they have instead?"
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv", where: ["text~crash", "label!=BUG"] },
              arguments: { group_by: [label] },
            }
      - user: "How many reviews in the file are labelled neither BUG nor OTHER?"
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv", where: ["label!=BUG|OTHER"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Train a classifier on the label column, using all five hundred rows."
        means:
          - { tool: train_classifier, rows: { file: "app reviews.csv" }, arguments: { label_column: label } }
  - name: "fresh3 apps marketing enthusiast"
    turns:
      - user: "Let's see what the five-star crowd says in app reviews.csv!"
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv", where: ["stars=5"] } }
      - user: "Now everybody who didn't give five stars!"
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv", where: ["stars!=5"] } }
      - user: "Too fiddly, make it six topics"
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv", where: ["stars!=5"] }, arguments: { topics: 6 } }
      - user: "Name topic zero Annoyances"
        means:
          - {
              tool: label_topics,
              rows: { file: "app reviews.csv", where: ["stars!=5"] },
              arguments: { labels: ["0=Annoyances"] },
            }
      - user: "Roll 3 and 4 into one"
        means:
          - {
              tool: label_topics,
              rows: { file: "app reviews.csv", where: ["stars!=5"] },
              arguments: { merge: { any_of: [["3+4"], ["4+3"]] } },
            }
      - user: "Out of every review in the file, what share bring up adverts?"
        means:
          - { tool: search_texts, rows: { file: "app reviews.csv" }, arguments: { query: { has: advert }, all: true } }
      - user: "Give me their star breakdown"
        means:
          - { tool: read_rows, rows: { file: "app reviews.csv", found: true }, arguments: { group_by: [stars] } }
      - user: "Not only the advert ones, everybody's!"
        means:
          - { tool: read_rows, rows: { file: "app reviews.csv" }, arguments: { group_by: [stars] } }
      - user: 'Report time! All reviews, and call it "Voice of the Store"'
        means:
          - {
              tool: write_report,
              rows: { file: "app reviews.csv" },
              arguments: { out: { any_of: [$any, null] }, title: "Voice of the Store" },
            }
  - name: "fresh3 apps tester verifying filters"
    turns:
      - user: "Open app reviews.csv and count reviews for com.eterno."
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv", where: ["app=com.eterno"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Now the opposite: every app except that one."
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv", where: ["app!=com.eterno"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Restrict to more than one star but fewer than five."
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv", where: ["app!=com.eterno", "stars>1", "stars<5"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Group that selection by stars and label."
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv", where: ["app!=com.eterno", "stars>1", "stars<5"] },
              arguments: { group_by: { any_of: [[stars, label], [label, stars]] } },
            }
      - user: "Save that table as grid.csv."
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv", where: ["app!=com.eterno", "stars>1", "stars<5"] },
              arguments: { group_by: { any_of: [[stars, label], [label, stars]] }, out: { has: grid.csv } },
            }
      - user: "Reset. Check the performance or energy reviews for sentiment."
        means:
          - { tool: detect_sentiment, rows: { file: "app reviews.csv", where: ["label=PERFORMANCE|ENERGY"] } }
      - user: "I actually need it for all reviews."
        means:
          - { tool: detect_sentiment, rows: { file: "app reviews.csv" } }
      - user: "Count reviews that are negative yet have four or more stars."
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv", where: ["sentiment=negative", "stars>=4"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Are any of those sarcastic?"
        means:
          - { tool: detect_sarcasm, rows: { file: "app reviews.csv", where: ["sentiment=negative", "stars>=4"] } }
  - name: "fresh3 apps thoughtful researcher"
    turns:
      - user: "I'm curious what themes run through app reviews.csv, though I don't need a report yet."
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv" } }
      - user: "I wonder which of them go with low or high stars."
        means:
          - {
              tool: compare_groups,
              rows: { file: "app reviews.csv" },
              arguments: { by: stars, of: { any_of: [topic, null] } },
            }
      - user: "Perhaps show four reviews from topic 3 that aren't five stars."
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv", where: ["topic=3", "stars!=5"] },
              arguments: { limit: 4 },
            }
      - user: "Having read those, I think topic 3 is really part of topic 1."
        means:
          - {
              tool: label_topics,
              rows: { file: "app reviews.csv" },
              arguments: { merge: { any_of: [["1+3"], ["3+1"]] } },
            }
      - user: "May I see all the topics as they now stand?"
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv" } }
      - user: "How many reviews fall outside topics 0 and 1?"
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv", where: ["topic!=0|1"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "For all the reviews, a count by topic and label would help."
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv" },
              arguments: { group_by: { any_of: [[topic, label], [label, topic]] } },
            }
      - user: "Now I'm ready for the report. Compare by stars and label."
        means:
          - {
              tool: write_report,
              rows: { file: "app reviews.csv" },
              arguments: { out: { any_of: [$any, null] }, by: { any_of: [[stars, label], [label, stars]] } },
            }
  - name: "fresh3 issues maintainer"
    turns:
      - user: "issues.csv: count everything that isn't a question"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["label!=question"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "split by repo and label"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["label!=question"] },
              arguments: { group_by: { any_of: [[repo, label], [label, repo]] } },
            }
      - user: "put the questions back in"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv },
              arguments: { group_by: { any_of: [[repo, label], [label, repo]] } },
            }
      - user: "topics among the react bugs"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: ["repo=facebook/react", "label=bug"] } }
      - user: "no, bugs from all three repos"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: ["label=bug"] } }
      - user: "squash 2 into 0"
        means:
          - {
              tool: label_topics,
              rows: { file: issues.csv, where: ["label=bug"] },
              arguments: { merge: { any_of: [["0+2"], ["2+0"]] } },
            }
      - user: "any dupes among the bugs?"
        means:
          - { tool: find_duplicates, rows: { file: issues.csv, where: ["label=bug"] } }
      - user: "and in the full file?"
        means:
          - { tool: find_duplicates, rows: { file: issues.csv } }
      - user: "write up the bugs only, as bugs.html"
        means:
          - {
              tool: write_report,
              rows: { file: issues.csv, where: ["label=bug"] },
              arguments: { out: { has: bugs.html } },
            }
  - name: "fresh3 issues release historian"
    turns:
      - user: "How many issues in issues.csv were opened between 2018 and 2020?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["created>=2018", "created<=2020"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "How many prior to 2018?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["created<2018"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "And within the last four years?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["created>=2023-01-02"] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["created>=2023"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Take just June to August 2023 and count per week."
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["created>=2023-06", "created<=2023-08"] },
              arguments: { group_by: [created], period: week },
            }
      - user: "Leave tensorflow out of that."
        means:
          - {
              tool: read_rows,
              rows:
                { file: issues.csv, where: ["created>=2023-06", "created<=2023-08", "repo!=tensorflow/tensorflow"] },
              arguments: { group_by: [created], period: week },
            }
      - user: "Now yearly counts for the entire file."
        means:
          - { tool: read_rows, rows: { file: issues.csv }, arguments: { group_by: [created], period: year } }
      - user: "Show the three oldest issues."
        means:
          - { tool: read_rows, rows: { file: issues.csv }, arguments: { sort: [created], limit: 3 } }
      - user: "No, the three most recent."
        means:
          - { tool: read_rows, rows: { file: issues.csv }, arguments: { sort: ["created desc"], limit: 3 } }
      - user: "Which of them have been fixed since?"
        means: []
  - name: "fresh3 issues triage volunteer"
    turns:
      - user: "Can you look through issues.csv for anything about GPUs?"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: GPU }, all: { any_of: [true, null] } },
            }
      - user: "Can you give me the full count?"
        means:
          - { tool: search_texts, rows: { file: issues.csv }, arguments: { query: { has: GPU }, all: true } }
      - user: "How many of these are bugs or questions?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["label=bug|question"], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: ["label=bug|question"] },
              arguments: { query: { has: GPU }, all: true },
            }
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["label=bug|question"], found: true },
              arguments: { group_by: [label] },
            }
      - user: "Can you search all the issues for installation failures instead?"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: install }, all: { any_of: [true, null] } },
            }
      - user: "Only the ones that weren't filed against vscode?"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: ["repo!=microsoft/vscode"] },
              arguments: { query: { has: install }, all: { any_of: [true, null] } },
            }
          - { tool: read_rows, rows: { file: issues.csv, where: ["repo!=microsoft/vscode"], found: true } }
      - user: 'Starting over, can you list react issues without "DevTools" in the title?'
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: ["repo=facebook/react", "title!~DevTools"] } }
      - user: "How many does that leave?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["repo=facebook/react", "title!~DevTools"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "What topics do they cover?"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: ["repo=facebook/react", "title!~DevTools"] } }
  - name: "fresh3 issues impatient director"
    turns:
      - user: "Eight topics from issues.csv. Skip the map."
        means:
          - { tool: find_topics, rows: { file: issues.csv }, arguments: { topics: 8 } }
      - user: "Which ones differ by repo?"
        means:
          - { tool: compare_groups, rows: { file: issues.csv }, arguments: { by: repo, of: { any_of: [topic, null] } } }
      - user: "I meant by label, sorry."
        means:
          - {
              tool: compare_groups,
              rows: { file: issues.csv },
              arguments: { by: label, of: { any_of: [topic, null] } },
            }
      - user: "Kill topic three."
        means:
          - { tool: label_topics, rows: { file: issues.csv }, arguments: { remove: [3] } }
      - user: "Topic 1 is now Build errors."
        means:
          - { tool: label_topics, rows: { file: issues.csv }, arguments: { labels: ["1=Build errors"] } }
      - user: "Numbers per topic, vscode or react only."
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["repo=microsoft/vscode|facebook/react"] },
              arguments: { group_by: [topic] },
            }
      - user: "All repos."
        means:
          - { tool: read_rows, rows: { file: issues.csv }, arguments: { group_by: [topic] } }
      - user: "One-pager. Word, not HTML."
        means:
          - { tool: write_report, rows: { file: issues.csv }, arguments: { out: { has: ".docx" }, one_page: true } }
      - user: "Same again but full length."
        means:
          - { tool: write_report, rows: { file: issues.csv }, arguments: { out: { has: ".docx" } } }
  - name: "fresh3 issues student project"
    turns:
      - user: "hi, whats in issues.csv?"
        means:
          - { tool: inspect_file, rows: { file: issues.csv } }
      - user: "how many have the feature label and are from 2022 or later"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["label=feature", "created>=2022"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "which repos are those in"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["label=feature", "created>=2022"] },
              arguments: { group_by: [repo] },
            }
      - user: "what do the vscode ones ask for, like the main topics"
        means:
          - {
              tool: find_topics,
              rows: { file: issues.csv, where: ["repo=microsoft/vscode", "label=feature", "created>=2022"] },
            }
          - { tool: find_topics, rows: { file: issues.csv, where: ["repo=microsoft/vscode", "label=feature"] } }
      - user: "wait no do topics on the whole dataset"
        means:
          - { tool: find_topics, rows: { file: issues.csv } }
      - user: "show twenty from topic four"
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: ["topic=4"] }, arguments: { limit: 20 } }
      - user: "same topic but no bugs"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["topic=4", "label!=bug"] },
              arguments: { limit: { any_of: [20, null] } },
            }
      - user: "can i get all the topics again but drawn as a map"
        means:
          - { tool: find_topics, rows: { file: issues.csv }, arguments: { map: $any } }
  - name: "fresh3 visit clinic manager"
    turns:
      - user: "In visit-survey.csv, what did people say we could have done better?"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: ["What could we have done better?"] },
            }
      - user: "Get rid of topic 0, it tells me nothing."
        means:
          - { tool: label_topics, rows: { file: visit-survey.csv }, arguments: { remove: [0] } }
      - user: "Show me ten answers in topic two."
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["topic=2"] },
              arguments: { limit: { any_of: [10, null] } },
            }
      - user: "Return to the whole set of topics."
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: { any_of: [["What could we have done better?"], null] } },
            }
      - user: "Now do the other question."
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: ["What was good about your visit?"] },
            }
      - user: "Combine topics one and two."
        means:
          - {
              tool: label_topics,
              rows: { file: visit-survey.csv },
              arguments: { merge: { any_of: [["1+2"], ["2+1"]] } },
            }
      - user: "Count by topic and overall experience."
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  group_by:
                    {
                      any_of:
                        [[topic, "Overall, how was your experience?"], ["Overall, how was your experience?", topic]],
                    },
                },
            }
      - user: "Make a report of this, but don't quote the patients."
        means:
          - {
              tool: write_report,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  out: { any_of: [$any, null] },
                  column: { any_of: [["What was good about your visit?"], null] },
                  without_quotes: true,
                },
            }
  - name: "fresh3 visit survey methodologist"
    turns:
      - user: 'From visit-survey.csv, give the distribution for "Overall, how was your experience?"'
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv },
              arguments: { group_by: ["Overall, how was your experience?"] },
            }
      - user: "How many respondents chose something other than seven?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?!=7"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "How many chose from three up to five?"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: visit-survey.csv,
                  where: ["Overall, how was your experience?>=3", "Overall, how was your experience?<=5"],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: 'Among all respondents, how many left "What was good about your visit?" empty?'
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["What was good about your visit?="] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: 'Run sentiment on everyone''s answers to "What could we have done better?"'
        means:
          - {
              tool: detect_sentiment,
              rows: { file: visit-survey.csv },
              arguments: { column: ["What could we have done better?"] },
            }
      - user: "No, the other column."
        means:
          - {
              tool: detect_sentiment,
              rows: { file: visit-survey.csv },
              arguments: { column: ["What was good about your visit?"] },
            }
      - user: "Find five topics in that same question."
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: { any_of: [["What was good about your visit?"], null] }, topics: 5 },
            }
      - user: "Are those topics associated with the overall experience score?"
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
      - user: 'Report on the "done better" question, as improvements.docx.'
        means:
          - {
              tool: write_report,
              rows: { file: visit-survey.csv },
              arguments: { out: { has: improvements.docx }, column: ["What could we have done better?"] },
            }
  - name: "fresh3 visit receptionist"
    turns:
      - user: "Hiya, in visit-survey.csv does anyone mention the food under what could have been better?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { query: { has: food }, all: { any_of: [true, null] }, column: ["What could we have done better?"] },
            }
      - user: "What's that come to in total?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: food }, all: true, column: ["What could we have done better?"] },
            }
      - user: "Try the what was good answers for the same thing"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { query: { has: food }, all: { any_of: [true, null] }, column: ["What was good about your visit?"] },
            }
      - user: "Same column, how many talk about staff being friendly or helpful?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: friendly }, all: true, column: ["What was good about your visit?"] },
            }
      - user: "How many of that lot didn't put a one for overall experience?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?!=1"], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?!=1"] },
              arguments: { query: { has: friendly }, all: true, column: ["What was good about your visit?"] },
            }
      - user: "Never mind them, just show me respondents twenty to thirty"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Respondent ID>=20", "Respondent ID<=30"] },
              arguments: { limit: { any_of: [11, null] } },
            }
          - { tool: read_rows, rows: { file: visit-survey.csv }, arguments: { offset: 19, limit: 11 } }
      - user: "What are the themes in what everyone liked about their visit?"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: ["What was good about your visit?"] },
            }
      - user: "Pop that in a one page report for the noticeboard"
        means:
          - {
              tool: write_report,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  out: { any_of: [$any, null] },
                  column: { any_of: [["What was good about your visit?"], null] },
                  one_page: true,
                },
            }
      - user: "Brill, that's me done"
        means: []
  - name: "fresh3 visit external evaluator"
    turns:
      - user: "Which questions does visit-survey.csv ask?"
        means:
          - { tool: inspect_file, rows: { file: visit-survey.csv } }
      - user: "Derive topics from both open questions together."
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  column:
                    {
                      any_of:
                        [
                          ["What was good about your visit?", "What could we have done better?"],
                          ["What could we have done better?", "What was good about your visit?"],
                        ],
                    },
                },
            }
      - user: "On reflection, use only the one asking what could have been done better."
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: ["What could we have done better?"] },
            }
      - user: 'Repeat, omitting anyone whose answer to it is "Did not answer".'
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv, where: ["What could we have done better?!=Did not answer"] },
              arguments: { column: { any_of: [["What could we have done better?"], null] } },
            }
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv, where: ["What could we have done better?!~Did not answer"] },
              arguments: { column: { any_of: [["What could we have done better?"], null] } },
            }
      - user: 'Turn to "What was good about your visit?": topics for everyone who gave a one or a two overall, no other exclusions.'
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=1|2"] },
              arguments: { column: ["What was good about your visit?"] },
            }
      - user: 'Label topic 1 "Being listened to".'
        means:
          - {
              tool: label_topics,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=1|2"] },
              arguments: { labels: ["1=Being listened to"] },
            }
      - user: "Quote me two answers from it."
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=1|2", "topic=1"] },
              arguments: { limit: 2 },
            }
      - user: "How many respondents are there in the survey as a whole?"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv }, arguments: { limit: { any_of: [0, null] } } }
          - { tool: inspect_file, rows: { file: visit-survey.csv } }
      - user: "Write a Markdown report on the what-was-good question, for all respondents."
        means:
          - {
              tool: write_report,
              rows: { file: visit-survey.csv },
              arguments: { out: { has: ".md" }, column: ["What was good about your visit?"] },
            }
