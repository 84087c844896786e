# Model-written and model-labelled, from the tools' schemas and the files alone.
conversations:
  - name: "survey-board-morning"
    turns:
      - user: "Hi, never used this before. I've been handed visit-survey.csv and I'm presenting it at 9 tomorrow. What's in it?"
        means:
          - { tool: inspect_file, rows: { file: visit-survey.csv } }
      - user: "how many people gave each score on the overall question"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv },
              arguments: { group_by: ["Overall, how was your experience?"] },
            }
      - user: "ok what are the main things in the 'what could we have done better' answers?"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            }
      - user: "Hmm, I ought to open with good news. Do the what was good question instead"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?] },
            }
      - user: "read me four from topic 1"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: [topic=1] }, arguments: { limit: 4 } }
      - user: "lovely, that's my first slide sorted"
        means: []
  - name: "survey-scale-backwards"
    turns:
      - user: "in visit-survey.csv how many gave a 1 or 2 overall? those are my unhappy ones"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?<=2"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "oh no, my colleague says 1 is the BEST. so count the 4s and 5s"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=4|5"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "let me see what they wrote"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=4|5"] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "chuck the 3s in too"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=3|4|5"] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "can I have that lot as an excel file called follow-up.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=3|4|5"] },
              arguments: { out: { has: follow-up.xlsx }, limit: { any_of: [$any, null] } },
            }
  - name: "survey-waiting"
    turns:
      - user: "How many people bring up waiting in the could-have-done-better column of visit-survey.csv?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: wait }, all: true, column: [What could we have done better?] },
            }
      - user: "what overall scores did those people give, a count for each"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, found: true },
              arguments: { group_by: ["Overall, how was your experience?"] },
            }
      - user: "Leave waiting. Same column, all respondents, does anybody talk about pain relief?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { query: { has: pain }, all: { any_of: [true, null] }, column: [What could we have done better?] },
            }
      - user: "and staff being rude?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { query: { has: rude }, all: { any_of: [true, null] }, column: [What could we have done better?] },
            }
      - user: "now look in the good-about-your-visit answers and tell me how many mention kindness"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: kind }, all: true, column: [What was good about your visit?] },
            }
      - user: "Do you think I'll get away with five slides?"
        means: []
  - name: "survey-non-answers"
    turns:
      - user: "visit-survey.csv - how many left the 'what was good' box empty?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [What was good about your visit?=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and the done better one, how many just say Did not answer"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [What could we have done better?=Did not answer] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [What could we have done better?~Did not answer] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "take out those Did not answer people and find the themes in that question"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv, where: [What could we have done better?!=Did not answer] },
              arguments: { column: [What could we have done better?] },
            }
      - user: "I only have room for 4, redo it with four topics"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv, where: [What could we have done better?!=Did not answer] },
              arguments: { column: [What could we have done better?], topics: 4 },
            }
      - user: "call topic 0 No complaints"
        means:
          - {
              tool: label_topics,
              rows: { file: visit-survey.csv, where: [What could we have done better?!=Did not answer] },
              arguments: { labels: [0=No complaints] },
            }
      - user: "2 and 3 look like the same thing to me, stick them together"
        means:
          - {
              tool: label_topics,
              rows: { file: visit-survey.csv, where: [What could we have done better?!=Did not answer] },
              arguments: { merge: { any_of: [[2+3], [3+2]] } },
            }
  - name: "survey-mood-then-patients"
    turns:
      - user: "are the answers to 'What could we have done better?' in visit-survey.csv mostly positive or negative"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            }
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv },
              arguments: { group_by: [sentiment], column: [What could we have done better?] },
            }
      - user: "show me the negative ones"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [sentiment=negative] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "only where they still put 1 for overall"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [sentiment=negative, "Overall, how was your experience?=1"] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "wait I think I was meant to be doing patients.csv. what columns has that got"
        means:
          - { tool: inspect_file, rows: { file: patients.csv } }
      - user: "how's the mood in that one?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv } }
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [sentiment] } }
      - user: "NHFT only please, that's us"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, where: [trust=NHFT] } }
          - { tool: read_rows, rows: { file: patients.csv, where: [trust=NHFT] }, arguments: { group_by: [sentiment] } }
  - name: "survey-report-for-matron"
    turns:
      - user: "Matron wants a write-up of visit-survey.csv by the morning. can you make one"
        means:
          - { tool: write_report, rows: { file: visit-survey.csv }, arguments: { out: { any_of: [$any, null] } } }
      - user: "she only opens Word documents"
        means:
          - { tool: write_report, rows: { file: visit-survey.csv }, arguments: { out: { has: .docx } } }
      - user: "Apparently 7 overall means don't know. Make it again without those people"
        means:
          - {
              tool: write_report,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?!=7"] },
              arguments: { out: { has: .docx } },
            }
      - user: "and put the title Patient Voices January on it"
        means:
          - {
              tool: write_report,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?!=7"] },
              arguments: { out: { has: .docx }, title: Patient Voices January },
            }
      - user: "could you email it over to her for me"
        means: []
      - user: "fine I'll send it. how many people did we lose by dropping the 7s?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=7"] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "survey-own-headings"
    turns:
      - user: "I need the 'what was good' answers in visit-survey.csv sorted under staff, treatment, food and activities"
        means:
          - {
              tool: classify_texts,
              rows: { file: visit-survey.csv },
              arguments: { labels: [staff, treatment, food, activities], column: [What was good about your visit?] },
            }
      - user: "forgot one - communication. again with that as well"
        means:
          - {
              tool: classify_texts,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  labels: [staff, treatment, food, activities, communication],
                  column: [What was good about your visit?],
                },
            }
      - user: "which ones went under food?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [predicted_label=food] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "no sorry, the communication pile, six of them"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [predicted_label=communication] },
              arguments: { limit: 6 },
            }
      - user: "how many of the staff ones came from someone who scored 1 overall"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [predicted_label=staff, "Overall, how was your experience?=1"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "drop the score bit and save every staff one to thankyou.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [predicted_label=staff] },
              arguments: { out: { has: thankyou.csv }, limit: { any_of: [$any, null] } },
            }
  - name: "survey-quotes"
    turns:
      - user: "need a nice quote about nurses from visit-survey.csv, from the question on what was good"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { query: { has: nurs }, all: { any_of: [true, null] }, column: [What was good about your visit?] },
            }
      - user: "not nurses actually, physio. the physio lead is chairing"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { query: { has: physio }, all: { any_of: [true, null] }, column: [What was good about your visit?] },
            }
      - user: "Pull up respondent 3 for me"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [Respondent ID=3] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: 'is "Oh brilliant, only a two hour wait" sarcastic? someone said it at the desk'
        means:
          - { tool: detect_sarcasm, arguments: { texts: [{ has: two hour wait }] } }
      - user: "back to the file, whats the average overall score for everyone"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv },
              arguments: { limit: { any_of: [0, null] }, mean: "Overall, how was your experience?" },
            }
      - user: "work it out again ignoring the 7s"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?!=7"] },
              arguments: { limit: { any_of: [0, null] }, mean: "Overall, how was your experience?" },
            }
  - name: "survey-good-topics-tidy"
    turns:
      - user: "What did people enjoy? It's the What was good about your visit column in visit-survey.csv, group the answers for me"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?] },
            }
      - user: "the first one, topic 0, is a bit of a grab bag. can you break it up"
        means:
          - { tool: find_topics, rows: { file: visit-survey.csv, where: [topic=0] } }
      - user: "nah, forget that. start from scratch on everybody's answers to that question, exactly 5 groups"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?], topics: 5 },
            }
      - user: "do those groups have anything to do with the overall score people gave?"
        means:
          - {
              tool: compare_groups,
              rows: { file: visit-survey.csv },
              arguments: { by: "Overall, how was your experience?" },
            }
      - user: "what does 'beyond chance' mean, in normal words"
        means: []
      - user: "name number 2 Feeling heard"
        means:
          - { tool: label_topics, rows: { file: visit-survey.csv }, arguments: { labels: [2=Feeling heard] } }
      - user: "give me 3 quotes out of Feeling heard"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: [topic=2] }, arguments: { limit: 3 } }
  - name: "survey-to-bank"
    turns:
      - user: "what are people asking us for in visit-survey.csv? use the done better question"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv, where: [feedback_kinds=request] },
              arguments: { column: [What could we have done better?] },
            }
      - user: "how many in the whole survey mention an ambulance in that question, request or not"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: ambulance }, all: true, column: [What could we have done better?] },
            }
      - user: "put those in a spreadsheet, xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, found: true },
              arguments: { out: { has: .xlsx }, limit: { any_of: [$any, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: ambulance }, all: true, out: { has: .xlsx } },
            }
      - user: "Different meeting now. bank_chats.csv, what are customers getting in touch about?"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv } }
      - user: "is it any different from region to region"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: region } }
  - name: "bank-unresolved-count"
    turns:
      - user: "How many chats in bank_chats.csv never got resolved?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "of those, urgent?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no, priority=Urgent] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "count High as well as urgent"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no, priority=Urgent|High] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "leave London out, they've got their own manager"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no, priority=Urgent|High, region!=London] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "actually I don't care whether they were resolved"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [priority=Urgent|High, region!=London] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "split that by plan"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [priority=Urgent|High, region!=London] },
              arguments: { group_by: [plan] },
            }
      - user: "ta, writing that down"
        means: []
  - name: "bank-waits"
    turns:
      - user: "how long do people wait on average? file is bank_chats.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments: { limit: { any_of: [0, null] }, mean: wait_minutes },
            }
      - user: "per region"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments: { group_by: [region], mean: wait_minutes, sort: { any_of: [$any, null] } },
            }
      - user: "Sorry, my boss said priority, not region"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments: { group_by: [priority], mean: wait_minutes, sort: { any_of: [$any, null] } },
            }
      - user: "same table for December alone"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [opened_at=2026-12] },
              arguments: { group_by: [priority], mean: wait_minutes, sort: { any_of: [$any, null] } },
            }
      - user: "thats too few to mean much, make it October to December"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [opened_at=2026-Q4] },
              arguments: { group_by: [priority], mean: wait_minutes, sort: { any_of: [$any, null] } },
            }
      - user: "show me the 5 longest waits in those three months"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [opened_at=2026-Q4] },
              arguments: { limit: 5, sort: [wait_minutes desc] },
            }
  - name: "bank-refunds"
    turns:
      - user: "Got a meeting on refunds tomorrow. How many in bank_chats.csv are about that?"
        means:
          - { tool: search_texts, rows: { file: bank_chats.csv }, arguments: { query: { has: refund }, all: true } }
      - user: "did they get sorted? yes/no numbers"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, found: true }, arguments: { group_by: [resolved] } }
      - user: "let me read the ones that didnt"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no], found: true },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "ugh the agenda's changed, it's exchange rates now. count those, across all the chats"
        means:
          - { tool: search_texts, rows: { file: bank_chats.csv }, arguments: { query: { has: exchange }, all: true } }
      - user: "what csat do those people give on average"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, found: true },
              arguments: { limit: { any_of: [0, null] }, mean: csat },
            }
      - user: "compared with? give me the figure for the whole file"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { limit: { any_of: [0, null] }, mean: csat } }
  - name: "bank-topics-names"
    turns:
      - user: "just tell me the big subjects in bank_chats.csv"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv } }
      - user: "what sort of thing is in topic 2? a few examples"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [topic=2] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Rename it Card trouble"
        means:
          - { tool: label_topics, rows: { file: bank_chats.csv }, arguments: { labels: [2=Card trouble] } }
      - user: "oops, I meant 3 should be Card trouble. 2 should be Payments"
        means:
          - { tool: label_topics, rows: { file: bank_chats.csv }, arguments: { labels: [3=Card trouble, 2=Payments] } }
          - { tool: label_topics, rows: { file: bank_chats.csv }, arguments: { labels: [2=Payments, 3=Card trouble] } }
      - user: "are any of the subjects on the up over the year?"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: { any_of: [opened_at, null] } } }
      - user: "Payments month by month, just the counts"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [topic=2] },
              arguments: { group_by: [opened_at], period: month },
            }
      - user: "ok write the whole thing up, all the subjects, as a Word doc"
        means:
          - { tool: write_report, rows: { file: bank_chats.csv }, arguments: { out: { has: .docx } } }
  - name: "bank-premium-gripes"
    turns:
      - user: "what do Premium customers complain about most in bank_chats.csv"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [plan=Premium, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [plan=Premium, sentiment=negative] } }
      - user: "and the ones who aren't Premium?"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [plan!=Premium, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [plan!=Premium, sentiment=negative] } }
      - user: "forget plans. top complaints, everybody"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [sentiment=negative] } }
      - user: "Hang on, what does csat stand for?"
        means: []
      - user: "right. taking all chats and not just complaints, which subjects go with a low one?"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: csat } }
      - user: "how many gave us 1 out of 5 altogether"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [csat=1] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "bank-busy-months"
    turns:
      - user: "bank_chats.csv: chats per month please"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [opened_at], period: month } }
      - user: "too many numbers. quarters"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [opened_at], period: quarter } }
      - user: "just for the North"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [region=North] },
              arguments: { group_by: [opened_at], period: quarter },
            }
      - user: "North and West together, they merged in the summer"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [region=North|West] },
              arguments: { group_by: [opened_at], period: quarter },
            }
      - user: "save that little table as quarters.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [region=North|West] },
              arguments: { group_by: [opened_at], period: quarter, out: { has: quarters.xlsx } },
            }
      - user: "can you put it in my calendar invite too"
        means: []
  - name: "bank-teams"
    turns:
      - user: "Can you sort the messages in bank_chats.csv into cards, transfers, top-ups or refunds"
        means:
          - {
              tool: classify_texts,
              rows: { file: bank_chats.csv },
              arguments: { labels: [cards, transfers, top-ups, refunds] },
            }
      - user: "how do those four split across the plans? a table of counts"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments:
                {
                  group_by: { any_of: [[predicted_label, plan], [plan, predicted_label]] },
                  share_of: { any_of: [predicted_label, plan, null] },
                },
            }
      - user: "list transfer ones that are still open"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [predicted_label=transfers, resolved=no] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "not the low priority ones"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [predicted_label=transfers, resolved=no, priority!=Low] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "oldest first"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [predicted_label=transfers, resolved=no, priority!=Low] },
              arguments: { limit: { any_of: [$any, null] }, sort: { any_of: [[opened_at], [opened_at asc]] } },
            }
      - user: "scrap transfers, do that exact list for cards"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [predicted_label=cards, resolved=no, priority!=Low] },
              arguments: { limit: { any_of: [$any, null] }, sort: { any_of: [[opened_at], [opened_at asc]] } },
            }
  - name: "bank-repeats"
    turns:
      - user: "I reckon people keep asking the same question over and over in bank_chats.csv. Are there repeats?"
        means:
          - { tool: find_duplicates, rows: { file: bank_chats.csv } }
      - user: "check within Basic customers only"
        means:
          - { tool: find_duplicates, rows: { file: bank_chats.csv, where: [plan=Basic] } }
      - user: 'are "Where is my new card?" and "When will my card arrive?" the same question as far as you''re concerned'
        means:
          - {
              tool: compare_questions,
              arguments: { a: { has: Where is my new card }, b: { has: When will my card arrive } },
            }
      - user: "How many chats are about a card not arriving? any plan"
        means:
          - { tool: search_texts, rows: { file: bank_chats.csv }, arguments: { query: { has: card }, all: true } }
      - user: "where in the country are they"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, found: true }, arguments: { group_by: [region] } }
  - name: "bank-long-wait-low-score"
    turns:
      - user: "show me people in bank_chats.csv who waited more than 45 minutes"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [wait_minutes>45] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "lower the bar to half an hour or more, and only if csat was 1 or 2"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [wait_minutes>=30, csat<=2] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "how many is that?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [wait_minutes>=30, csat<=2] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what were they writing in about, broadly"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [wait_minutes>=30, csat<=2] } }
      - user: "no no, I want the themes for all the 1s and 2s, however long they waited"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [csat<=2] } }
      - user: "Great. I might actually sleep tonight"
        means: []
  - name: "bank-south-manager"
    turns:
      - user: "I run the South region and need to know how my customers sound in bank_chats.csv, happy or cross"
        means:
          - { tool: detect_sentiment, rows: { file: bank_chats.csv, where: [region=South] } }
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [region=South] },
              arguments: { group_by: [sentiment] },
            }
      - user: "what about everyone apart from us"
        means:
          - { tool: detect_sentiment, rows: { file: bank_chats.csv, where: [region!=South] } }
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [region!=South] },
              arguments: { group_by: [sentiment] },
            }
      - user: "so across all five regions is there a real difference in mood or not"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: region, of: sentiment } }
      - user: "and in whether things get resolved?"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: region, of: resolved } }
      - user: "do me a report on only my patch"
        means:
          - {
              tool: write_report,
              rows: { file: bank_chats.csv, where: [region=South] },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: "second half of the year only, I started on 1 July"
        means:
          - {
              tool: write_report,
              rows: { file: bank_chats.csv, where: [region=South, opened_at>=2026-07] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "bank-wrong-file"
    turns:
      - user: "how many people can't log in, in bank_chats.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv },
              arguments: { query: { any_of: [{ has: log }, { has: sign }] }, all: true },
            }
      - user: "that's the wrong file isn't it. try tickets.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { any_of: [{ has: log }, { has: sign }] }, all: true },
            }
      - user: "how did they contact us"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { group_by: [channel] } }
      - user: "Back to the bank one. anything on virtual cards?"
        means:
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv },
              arguments: { query: { has: virtual }, all: { any_of: [true, null] } },
            }
      - user: "only from last month"
        means:
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv, where: [opened_at=2026-12] },
              arguments: { query: { has: virtual }, all: { any_of: [true, null] } },
            }
      - user: "never mind the date, but make it Plus customers, and I want a number"
        means:
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv, where: [plan=Plus] },
              arguments: { query: { has: virtual }, all: true },
            }
  - name: "laptops-which-is-best"
    turns:
      - user: "Which laptop gets the best score in laptops.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments: { group_by: [product], mean: score, sort: { any_of: [$any, null] } },
            }
      - user: "only count verified buyers"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [verified=true] },
              arguments: { group_by: [product], mean: score, sort: { any_of: [$any, null] } },
            }
      - user: "and only last year's reviews, 2026"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [verified=true, review_date=2026] },
              arguments: { group_by: [product], mean: score, sort: { any_of: [$any, null] } },
            }
      - user: "put the unverified back in"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [review_date=2026] },
              arguments: { group_by: [product], mean: score, sort: { any_of: [$any, null] } },
            }
      - user: "by country rather than by laptop"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [review_date=2026] },
              arguments: { group_by: [country], mean: score, sort: { any_of: [$any, null] } },
            }
      - user: "cheers that's the one I needed"
        means: []
  - name: "laptops-slate-gripes"
    turns:
      - user: "what's wrong with the Slate according to laptops.csv? main complaints"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [product=Slate, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: laptops.csv, where: [product=Slate, sentiment=negative] } }
      - user: "Sorry, tomorrow is about the Aeros. both sizes"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [product=Aero 13|Aero 15, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: laptops.csv, where: [product=Aero 13|Aero 15, sentiment=negative] } }
      - user: "and what do people love about them"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [product=Aero 13|Aero 15, feedback_kinds=praise] } }
          - { tool: find_topics, rows: { file: laptops.csv, where: [product=Aero 13|Aero 15, sentiment=positive] } }
      - user: "how many Aero reviews are there anyway, good or bad"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [product=Aero 13|Aero 15] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "minus the American ones"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [product=Aero 13|Aero 15, country!=US] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "laptops-battery"
    turns:
      - user: "do people talk about the battery much in laptops.csv? how many"
        means:
          - { tool: search_texts, rows: { file: laptops.csv }, arguments: { query: { has: batter }, all: true } }
      - user: "are they happy with it or not"
        means:
          - { tool: detect_sentiment, rows: { file: laptops.csv, found: true } }
          - { tool: read_rows, rows: { file: laptops.csv, found: true }, arguments: { group_by: [sentiment] } }
      - user: "I'd like to read the unhappy battery ones"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [sentiment=negative], found: true },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "now the keyboard, how many out of all the reviews"
        means:
          - { tool: search_texts, rows: { file: laptops.csv }, arguments: { query: { has: key }, all: true } }
      - user: "which models are those for"
        means:
          - { tool: read_rows, rows: { file: laptops.csv, found: true }, arguments: { group_by: [product] } }
      - user: "export the keyboard reviews but skip Titan X, its discontinued. keyboards.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [product!=Titan X], found: true },
              arguments: { out: { has: keyboards.csv }, limit: { any_of: [$any, null] } },
            }
  - name: "laptops-helpful"
    turns:
      - user: "laptops.csv, give me the 5 reviews with the most helpful votes"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { limit: 5, sort: [helpful_votes desc] } }
      - user: "I want bad ones though, score 2 or under"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [score<=2] },
              arguments: { limit: 5, sort: [helpful_votes desc] },
            }
      - user: "next five"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [score<=2] },
              arguments: { limit: 5, sort: [helpful_votes desc], offset: 5 },
            }
      - user: "back to the top five, UK only this time, still the bad scores"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [score<=2, country=UK] },
              arguments: { limit: 5, sort: [helpful_votes desc] },
            }
      - user: "hm make it newest instead of most helpful"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [score<=2, country=UK] },
              arguments: { limit: 5, sort: [review_date desc] },
            }
      - user: "any score"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [country=UK] },
              arguments: { limit: 5, sort: [review_date desc] },
            }
  - name: "laptops-themes"
    turns:
      - user: "hello! what can you actually do? I've got about an hour"
        means: []
      - user: "ok go through laptops.csv and tell me what reviewers go on about"
        means:
          - { tool: find_topics, rows: { file: laptops.csv } }
      - user: "join 0 and 1 into one"
        means:
          - { tool: label_topics, rows: { file: laptops.csv }, arguments: { merge: { any_of: [[0+1], [1+0]] } } }
      - user: "which of these are people cross about and which are they pleased with"
        means:
          - { tool: detect_sentiment, rows: { file: laptops.csv } }
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments:
                {
                  group_by: { any_of: [[topic, sentiment], [sentiment, topic]] },
                  share_of: { any_of: [topic, sentiment, null] },
                },
            }
      - user: "does it vary by model, what they talk about?"
        means:
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: product } }
      - user: "I meant by country, not model"
        means:
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: country } }
      - user: "Make a report I can send round that compares the countries"
        means:
          - {
              tool: write_report,
              rows: { file: laptops.csv },
              arguments: { by: [country], out: { any_of: [$any, null] } },
            }
  - name: "laptops-price"
    turns:
      - user: "how many reviews in laptops.csv are for machines under 500"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [price<500] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what are the themes for those cheap ones"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [price<500] } }
      - user: "flip it, 999 and up"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [price>=999] } }
      - user: "do any of the expensive ones mention sending it back?"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv, where: [price>=999] },
              arguments:
                { query: { any_of: [{ has: return }, { has: back }, { has: refund }] }, all: { any_of: [true, null] } },
            }
      - user: "at any price"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv },
              arguments:
                { query: { any_of: [{ has: return }, { has: back }, { has: refund }] }, all: { any_of: [true, null] } },
            }
      - user: "what's Dell charging for something similar at the moment?"
        means: []
  - name: "laptops-suspicious"
    turns:
      - user: "My boss thinks some reviews in laptops.csv are copy-pasted. can you check"
        means:
          - { tool: find_duplicates, rows: { file: laptops.csv } }
      - user: "how many aren't verified"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [verified=false] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and gave full marks?"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [verified=false, score=5] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "lets have a look at them"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [verified=false, score=5] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "separate thing: are any reviews in the whole file being sarcastic"
        means:
          - { tool: detect_sarcasm, rows: { file: laptops.csv } }
      - user: "just do the Titan X for that"
        means:
          - { tool: detect_sarcasm, rows: { file: laptops.csv, where: [product=Titan X] } }
  - name: "laptops-buckets"
    turns:
      - user: "Put the laptops.csv reviews into these boxes: battery, screen, keyboard, speed, price"
        means:
          - {
              tool: classify_texts,
              rows: { file: laptops.csv },
              arguments: { labels: [battery, screen, keyboard, speed, price] },
            }
      - user: "swap price for sound"
        means:
          - {
              tool: classify_texts,
              rows: { file: laptops.csv },
              arguments: { labels: [battery, screen, keyboard, speed, sound] },
            }
      - user: "average score for each box?"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments: { group_by: [predicted_label], mean: score, sort: { any_of: [$any, null] } },
            }
      - user: "show screen ones from Germany or India"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [predicted_label=screen, country=Germany|India] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "no, from everywhere EXCEPT those two"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [predicted_label=screen, country!=Germany|India] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "good, save what I'm looking at for Excel"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [predicted_label=screen, country!=Germany|India] },
              arguments: { out: { has: .xlsx }, limit: { any_of: [$any, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [predicted_label=screen, country!=Germany|India] },
              arguments: { out: { has: .csv }, limit: { any_of: [$any, null] } },
            }
  - name: "laptops-over-time"
    turns:
      - user: "are we getting more reviews each year or fewer? laptops.csv"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { group_by: [review_date], period: year } }
      - user: "is any subject coming up more than it used to"
        means:
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: { any_of: [review_date, null] } } }
      - user: "what about the mood, is that shifting over time"
        means:
          - {
              tool: compare_groups,
              rows: { file: laptops.csv },
              arguments: { by: { any_of: [review_date, null] }, of: sentiment },
            }
      - user: "how many 1 star reviews since the start of 2025"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [score=1, review_date>=2025-01-01] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "before 2025 I mean"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [score=1, review_date<2025-01-01] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "oh and while I remember, how many rows does visit-survey.csv have?"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv }, arguments: { limit: { any_of: [0, null] } } }
          - { tool: inspect_file, rows: { file: visit-survey.csv } }
  - name: "laptops-to-apps"
    turns:
      - user: "I need a report on the Titan X reviews in laptops.csv, call the file titan.docx"
        means:
          - {
              tool: write_report,
              rows: { file: laptops.csv, where: [product=Titan X] },
              arguments: { out: { has: titan.docx } },
            }
      - user: "They now want all the laptops in it. name it range.docx"
        means:
          - { tool: write_report, rows: { file: laptops.csv }, arguments: { out: { has: range.docx } } }
      - user: "Second agenda item is app reviews.csv. how do the stars break down"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [stars] } }
      - user: "themes in the one and two star ones?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars<=2] } }
      - user: "five examples of topic 0"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: [stars<=2, topic=0] }, arguments: { limit: 5 } }
      - user: "you've saved my evening"
        means: []
  - name: "tickets-first-look"
    turns:
      - user: "Covering for someone tomorrow and know nothing. What are the top complaints in tickets.csv?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [sentiment=negative] } }
      - user: "only the ones that came by email"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [channel=email, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [channel=email, sentiment=negative] } }
      - user: "how many tickets have no rating at all? any channel, complaint or not"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "for the ones that do, average by channel"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating!=] },
              arguments: { group_by: [channel], mean: rating, sort: { any_of: [$any, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: [channel], mean: rating, sort: { any_of: [$any, null] } },
            }
      - user: "has anything been getting worse over the months, looking at all tickets"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: { any_of: [created, null] } } }
          - {
              tool: compare_groups,
              rows: { file: tickets.csv, where: [feedback_kinds=problem] },
              arguments: { by: { any_of: [created, null] } },
            }
  - name: "tickets-double-charge"
    turns:
      - user: "how many customers in tickets.csv say they were charged twice"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { any_of: [{ has: twice }, { has: double }, { has: duplicate }] }, all: true },
            }
      - user: "when did those come in, by month"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: month },
            }
      - user: "weekly would be better"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: week },
            }
      - user: "Someone just rang about order 48213, is it in the tickets anywhere?"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: "48213" }, all: { any_of: [true, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [body~48213] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "can you refund them"
        means: []
      - user: "ok. have we got tickets that were sent in more than once? whole file"
        means:
          - { tool: find_duplicates, rows: { file: tickets.csv } }
  - name: "tickets-grinder"
    turns:
      - user: "find me tickets about broken grinders in tickets.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: grinder }, all: { any_of: [true, null] } },
            }
      - user: "from April onwards"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: [created>=2026-04] },
              arguments: { query: { has: grinder }, all: { any_of: [true, null] } },
            }
      - user: "and not via chat"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: [created>=2026-04, channel!=chat] },
              arguments: { query: { has: grinder }, all: { any_of: [true, null] } },
            }
      - user: "keep all that but it's the app crashing I should be looking at"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: [created>=2026-04, channel!=chat] },
              arguments: { query: { has: crash }, all: { any_of: [true, null] } },
            }
      - user: "whole period, every channel, what's the total for crashes"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: crash }, all: true } }
  - name: "diner-branch"
    turns:
      - user: "What are guests saying at the Leeds branch? Diner Feedback 2026.csv"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [Branch=Leeds] } }
      - user: "York! I always mix them up"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [Branch=York] } }
      - user: "how many there said they wouldn't come back"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=York, Would you come back?=No] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "include the maybes"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=York, Would you come back?=No|Maybe] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "now give me that number for each of the branches"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Would you come back?=No|Maybe] },
              arguments: { group_by: [Branch] },
            }
      - user: "yikes. that'll be an awkward conversation"
        means: []
  - name: "diner-who"
    turns:
      - user: "average NPS by age in Diner Feedback 2026.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { group_by: [Age group], mean: NPS, sort: { any_of: [$any, null] } },
            }
      - user: "without tourists"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Customer type!=Tourist] },
              arguments: { group_by: [Age group], mean: NPS, sort: { any_of: [$any, null] } },
            }
      - user: "With everyone back in, what things drag the NPS down?"
        means:
          - { tool: compare_groups, rows: { file: Diner Feedback 2026.csv }, arguments: { by: NPS } }
      - user: "how many moan about slow service"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { query: { has: slow }, all: true },
            }
      - user: "any regulars among them? show me"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Customer type=Regular], found: true },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "whats the word for the person in a restaurant who advises you on wine, it's gone out of my head"
        means:
          - { tool: guess_word, arguments: { definitions: [{ has: wine }] } }
  - name: "diner-to-laptops"
    turns:
      - user: "Is Diner Feedback 2026.csv on the whole good news or bad, going by the comments?"
        means:
          - { tool: detect_sentiment, rows: { file: Diner Feedback 2026.csv } }
          - { tool: read_rows, rows: { file: Diner Feedback 2026.csv }, arguments: { group_by: [sentiment] } }
      - user: "some of those dates are 2025, I only want 2026"
        means:
          - { tool: detect_sentiment, rows: { file: Diner Feedback 2026.csv, where: [Visit date=2026] } }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Visit date=2026] },
              arguments: { group_by: [sentiment] },
            }
      - user: "three cheerful ones from Riverside for the closing slide"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Visit date=2026, Branch=Riverside, sentiment=positive] },
              arguments: { limit: 3 },
            }
      - user: "do that good or bad thing on all of laptops.csv too"
        means:
          - { tool: detect_sentiment, rows: { file: laptops.csv } }
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { group_by: [sentiment] } }
      - user: "how many sound positive but only scored it 1 or 2"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [sentiment=positive, score<=2] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "patients-trusts"
    turns:
      - user: "patients.csv - how many responses from each trust?"
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [trust] } }
      - user: "what do the NEAS ones talk about"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NEAS] } }
      - user: "narrow it to the 'How could we improve?' question"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NEAS, question=How could we improve?] } }
      - user: "and get rid of the rows that say Did not answer"
        means:
          - {
              tool: find_topics,
              rows: { file: patients.csv, where: [trust=NEAS, question=How could we improve?, text!=Did not answer] },
            }
      - user: "show me a handful in topic 1"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: patients.csv,
                  where: [trust=NEAS, question=How could we improve?, text!=Did not answer, topic=1],
                },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Using the full file again, do the two trusts get different sorts of comments?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: trust } }
  - name: "patients-to-survey"
    turns:
      - user: "does anyone in patients.csv mention 111"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: "111" }, all: { any_of: [true, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [text~111] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "how many talk about waiting a long time"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: wait }, all: true } }
      - user: "just with a rating of 4 or 5"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [rating=4|5] },
              arguments: { query: { has: wait }, all: true },
            }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [rating=4|5], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Can I get the waiting count from visit-survey.csv as well? the improvement question, all scores"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: wait }, all: true, column: [What could we have done better?] },
            }
      - user: "save these as waits.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, found: true },
              arguments: { out: { has: waits.csv }, limit: { any_of: [$any, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: wait }, all: true, out: { has: waits.csv } },
            }
      - user: "perfect thank you so much"
        means: []
  - name: "apps-wishes"
    turns:
      - user: "what do users wish we'd add? app reviews.csv"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [feedback_kinds=request] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: [label=FEATURE] } }
      - user: "I see there's a label column. how many of each, for the entire file"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [label] } }
      - user: "hide OTHER, it swamps everything"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label!=OTHER] },
              arguments: { group_by: [label] },
            }
      - user: "read me some BUG ones that still gave 4 or 5 stars"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=BUG, stars>=4] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "could you learn from all the labels in the file so next month's get tagged for me?"
        means:
          - {
              tool: train_classifier,
              rows: { file: app reviews.csv },
              arguments: { label_column: label, name: { any_of: [$any, null] } },
            }
      - user: 'try it on "drains my battery in an hour"'
        means:
          - { tool: classify_texts, arguments: { texts: [{ has: drains my battery }], classifier: $any } }
  - name: "apps-ads"
    turns:
      - user: "How many in app reviews.csv are annoyed by adverts?"
        means:
          - { tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: ad }, all: true } }
      - user: "what stars did they leave, how many of each"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, found: true }, arguments: { group_by: [stars] } }
      - user: "Forget ads. I only look after com.eterno, how do people feel about it"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv, where: [app=com.eterno] } }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [app=com.eterno] },
              arguments: { group_by: [sentiment] },
            }
      - user: "list its reviews, lowest stars on top"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [app=com.eterno] },
              arguments: { limit: { any_of: [$any, null] }, sort: { any_of: [[stars], [stars asc]] } },
            }
      - user: 'would "not bad, could be worse" count as positive?'
        means:
          - { tool: detect_sentiment, arguments: { texts: [{ has: could be worse }] } }
  - name: "issues-non-techie"
    turns:
      - user: "I'm not technical but I have to talk about issues.csv tomorrow. how many bugs, features and questions are there"
        means:
          - { tool: read_rows, rows: { file: issues.csv }, arguments: { group_by: [label] } }
      - user: "for each project"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv },
              arguments:
                { group_by: { any_of: [[repo, label], [label, repo]] }, share_of: { any_of: [repo, label, null] } },
            }
      - user: "what are the vscode bugs mostly about"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=microsoft/vscode, label=bug] } }
      - user: "not just bugs, everything for vscode"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=microsoft/vscode] } }
      - user: "now the other two projects together, leaving vscode out"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo!=microsoft/vscode] } }
      - user: "I understood about half of that, ha"
        means: []
  - name: "issues-to-bank"
    turns:
      - user: "has the same thing been reported twice in issues.csv?"
        means:
          - { tool: find_duplicates, rows: { file: issues.csv } }
      - user: "react only"
        means:
          - { tool: find_duplicates, rows: { file: issues.csv, where: [repo=facebook/react] } }
      - user: "how many react issues were opened in 2023, duplicates or not"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=facebook/react, created=2023] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "ok done with that. in bank_chats.csv give me priority against resolved"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments:
                {
                  group_by: { any_of: [[priority, resolved], [resolved, priority]] },
                  share_of: { any_of: [priority, resolved, null] },
                },
            }
      - user: "take Basic customers out of that table"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [plan!=Basic] },
              arguments:
                {
                  group_by: { any_of: [[priority, resolved], [resolved, priority]] },
                  share_of: { any_of: [priority, resolved, null] },
                },
            }
      - user: "keep a copy as handout.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [plan!=Basic] },
              arguments:
                {
                  group_by: { any_of: [[priority, resolved], [resolved, priority]] },
                  out: { has: handout.csv },
                  share_of: { any_of: [priority, resolved, null] },
                },
            }
