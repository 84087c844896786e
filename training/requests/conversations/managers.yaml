# Model-written and model-labelled, from the tools' schemas and the files alone.
conversations:
  - name: "a-quality-committee"
    turns:
      - user: "Good morning. I've been asked to present to the quality committee on Thursday and I haven't had a moment to read patients.csv. Could you give me a sense of the main things people are writing about?"
        means:
          - { tool: find_topics, rows: { file: patients.csv } }
      - user: "That's a helpful start, thank you. The chair always likes to hear the patient's own voice, so might I see five of the comments behind topic 1?"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [topic=1] }, arguments: { limit: 5 } }
      - user: "Lovely. Stepping back to the whole lot again, do the two trusts really hear about different things, or is it much of a muchness?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: trust } }
      - user: "I suspected as much, given that one runs ambulances and the other doesn't. Bear with me while I jot that down."
        means: []
      - user: "Right, I'm back. Would you be kind enough to write the whole thing up as a Word document? The committee secretary won't accept anything else."
        means:
          - { tool: write_report, rows: { file: patients.csv }, arguments: { out: { has: .docx } } }
  - name: "a-new-to-bank"
    turns:
      - user: "Hi there! I just took over the support analytics desk and my predecessor left me bank_chats.csv with zero documentation. Before we do anything clever, can you tell me what columns it has and how big it is?"
        means:
          - { tool: inspect_file, rows: { file: bank_chats.csv } }
      - user: "Okay, that's manageable. I'd love to know how the chats split across the plans, since we staff those queues separately."
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [plan] } }
      - user: "And could you add the average satisfaction score for each of those? Premium customers pay a lot, so I'm hoping they're the happiest."
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [plan], mean: csat } }
      - user: "Interesting. Would you mind running that same average by region instead?"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [region], mean: csat } }
      - user: "My director will want that little table for her deck, so please save it as csat_by_region.xlsx."
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments: { group_by: [region], mean: csat, out: { has: csat_by_region.xlsx } },
            }
  - name: "a-coffee-complaints"
    turns:
      - user: "We have our half-year operations review coming up and I'd rather not be ambushed. What are the biggest complaints in tickets.csv, please?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [sentiment=negative] } }
      - user: "None of that is a huge shock, sadly. Could you pull out three from topic 0 so I can get a feel for the tone?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [feedback_kinds=problem, topic=0] },
              arguments: { limit: 3 },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [sentiment=negative, topic=0] },
              arguments: { limit: 3 },
            }
      - user: "Ouch. On a separate matter, finance keep insisting that double charging is vanishingly rare. Across the entire file, how many people say they were charged twice?"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { any_of: [{ has: twice }, { has: double }, { has: duplicate }] }, all: true },
            }
      - user: "That's rather more than they led me to believe. Which channels did those ones come in through?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { group_by: [channel] } }
      - user: "Please pop all of those double-charge tickets into double_charges.xlsx and I shall forward it with a polite note."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { out: { has: double_charges.xlsx } },
            }
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments:
                {
                  query: { any_of: [{ has: twice }, { has: double }, { has: duplicate }] },
                  all: true,
                  out: { has: double_charges.xlsx },
                },
            }
  - name: "a-leeds-visit"
    turns:
      - user: "I'm driving up to see the Leeds manager tomorrow and I'd like to arrive knowing what her guests are saying. Could you go through Diner Feedback 2026.csv and tell me the main subjects for her branch only?"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [Branch=Leeds] } }
      - user: "Thank you. And is the mood there broadly positive or negative? I want to pitch the conversation right."
        means:
          - { tool: detect_sentiment, rows: { file: Diner Feedback 2026.csv, where: [Branch=Leeds] } }
      - user: "Oh, how embarrassing, I've just looked at my diary and it's York tomorrow, not Leeds. Could I have the mood for them instead?"
        means:
          - { tool: detect_sentiment, rows: { file: Diner Feedback 2026.csv, where: [Branch=York] } }
      - user: "Much better. May I read four of their unhappy ones, so that I've something concrete to raise?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=York, sentiment=negative] },
              arguments: { limit: 4 },
            }
      - user: "I don't want to turn up with nothing but bad news, so four of the happy ones as well, if you would."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=York, sentiment=positive] },
              arguments: { limit: 4 },
            }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=York, feedback_kinds=praise] },
              arguments: { limit: 4 },
            }
      - user: "That'll do nicely. You've saved me an evening's reading, thank you."
        means: []
  - name: "a-ambulance-waits"
    turns:
      - user: "Our chief exec was grilled about delays on local radio this morning, and now of course she wants numbers. In patients.csv, how many of the NEAS comments talk about long waits?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments: { query: { has: wait }, all: true },
            }
      - user: "Thanks for being so quick. How did those particular people score us? A count for each rating would be ideal."
        means:
          - { tool: read_rows, rows: { file: patients.csv, found: true }, arguments: { group_by: [rating] } }
      - user: "On our scale 4 is poor and 5 is very poor, so could you let me read the ones among them who gave either of those?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [rating=4|5], found: true },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Grim reading. She'll also be asked about the call centre, so going back to all the NEAS responses, can you find me some comments about the call handlers?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments: { query: { has: call }, all: { any_of: [true, null] } },
            }
      - user: "Would you be able to email those over to her PA for me? I'm about to go into a meeting."
        means: []
  - name: "a-unresolved"
    turns:
      - user: "I'm a little worried about our backlog after the holidays. Could you check how many of the conversations in bank_chats.csv were never resolved?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [resolved] } }
      - user: "Hmm, that's more than I'd like. Of those, how many had been flagged urgent?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no, priority=Urgent] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no] },
              arguments: { group_by: [priority] },
            }
      - user: "Actually, let's include High as well, because our service agreement treats the two the same. What does that bring it to?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no, priority=Urgent|High] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Please list the ten from that group who waited the longest, worst first, so I can call them personally."
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no, priority=Urgent|High] },
              arguments: { limit: { any_of: [10, null] }, sort: [wait_minutes desc] },
            }
      - user: "The team can handle the rest. Would you export that entire group, not just my ten, to callbacks.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no, priority=Urgent|High] },
              arguments: { out: { has: callbacks.csv }, sort: { any_of: [[wait_minutes desc], null] } },
            }
  - name: "a-tidy-topics"
    turns:
      - user: "Hello, I'm putting together a new tagging scheme for the help desk and I'd like it to reflect reality for once. What do customers actually contact us about in tickets.csv?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "Not bad at all. For our purposes topics 2 and 3 would land with the same team, so could you fold them into one?"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { merge: { any_of: [[2+3], [3+2]] } } }
      - user: 'And would you mind calling topic 0 "Front desk queue"? It''s what everybody here knows it as.'
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { labels: [0=Front desk queue] } }
      - user: "Perfect. I'd like to sanity check that one, so let me see half a dozen tickets from Front desk queue."
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [topic=0] }, arguments: { limit: 6 } }
      - user: "It does feel like a bit of a grab bag, now that I read them. Is it possible to break it down into smaller pieces?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [topic=0] } }
  - name: "a-nps-drivers"
    turns:
      - user: "Happy New Year! Our owners are fixated on Net Promoter Score this year, so could you tell me the average NPS at each branch in Diner Feedback 2026.csv?"
        means:
          - { tool: read_rows, rows: { file: Diner Feedback 2026.csv }, arguments: { group_by: [Branch], mean: NPS } }
      - user: "They're going to ask me why, of course. Which of the things guests mention tend to go along with a high or a low score?"
        means:
          - { tool: compare_groups, rows: { file: Diner Feedback 2026.csv }, arguments: { by: NPS } }
      - user: "Okay. We count anyone who gave six or below as a detractor; how many of those do we have altogether?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [NPS<=6] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Yikes. Are they mostly tourists, or are we upsetting the regulars too? A breakdown by kind of customer would help."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [NPS<=6] },
              arguments: { group_by: [Customer type] },
            }
      - user: "The regulars in that group are the ones who keep me up at night. Could I read what eight of them wrote?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [NPS<=6, Customer type=Regular] },
              arguments: { limit: 8 },
            }
  - name: "a-non-answers"
    turns:
      - user: "I'm preparing the methods section of our annual patient experience paper, and I need to be honest about the gaps. How many rows in patients.csv have nothing whatsoever in the text column?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [text=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: 'There''s also a placeholder which the survey firm puts in, the exact words "Did not answer". How many say just that, please?'
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [text=Did not answer] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Goodness. Leaving out both the blanks and that placeholder, what are the remaining people talking about?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [text!=, text!=Did not answer] } }
          - { tool: find_topics, rows: { file: patients.csv, where: [text!=Did not answer] } }
      - user: "That looks far more sensible. For that same cleaned-up set, could you tell me how people feel about each of those topics?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, where: [text!=, text!=Did not answer] } }
          - { tool: detect_sentiment, rows: { file: patients.csv, where: [text!=Did not answer] } }
      - user: "Splendid, that's precisely what the reviewers were after last year. I'm very grateful."
        means: []
  - name: "a-bank-routing"
    turns:
      - user: "We're reorganizing into four specialist pods next quarter and I need to size them. Could you please sort the messages in bank_chats.csv into cards, transfers, refunds and top-ups?"
        means:
          - {
              tool: classify_texts,
              rows: { file: bank_chats.csv },
              arguments: { labels: [cards, transfers, refunds, top-ups] },
            }
      - user: "Before I trust those numbers with people's jobs, I'd like to eyeball seven that you put under refunds."
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [predicted_label=refunds] },
              arguments: { limit: 7 },
            }
      - user: "Those look right to me. I realize I forgot the currency team, though, so can you redo the whole sort with exchange rates as a fifth bucket?"
        means:
          - {
              tool: classify_texts,
              rows: { file: bank_chats.csv },
              arguments: { labels: [cards, transfers, refunds, top-ups, exchange rates] },
            }
      - user: "Great. What's the average wait in each of the five? I suspect one of them is badly understaffed."
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments: { group_by: [predicted_label], mean: wait_minutes },
            }
      - user: "Wonderful. Please save all the chats with their new buckets as pods.xlsx so HR can have a look."
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { out: { has: pods.xlsx } } }
          - {
              tool: classify_texts,
              rows: { file: bank_chats.csv },
              arguments: { labels: [cards, transfers, refunds, top-ups, exchange rates], out: { has: pods.xlsx } },
            }
  - name: "a-ticket-volumes"
    turns:
      - user: "I'm trying to make the case for another support hire, and the first thing I'll be asked about is volume. Can you give me the number of tickets per month from tickets.csv?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [created], period: month } }
      - user: "Monthly hides the spikes, I think. Might we look at it week by week?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [created], period: week } }
      - user: "That's more like it. Is any particular kind of issue on the rise, or is everything just bobbing along together?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: { any_of: [created, null] }, period: { any_of: [week, null] } },
            }
      - user: "I do remember the spring being dreadful. Looking only at April's tickets, what were people writing in about?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [created=2026-04] } }
      - user: "And the month before that, just so I have something to hold it against?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [created=2026-03] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [created=2026-03] }, arguments: { like: $any } }
  - name: "a-diner-prices"
    turns:
      - user: "We're considering a price increase in the spring and I'm nervous about it. Would you count how many guests in Diner Feedback 2026.csv already bring up prices?"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { query: { has: pric }, all: true },
            }
      - user: "Are those people cross about it, on the whole, or are some of them actually saying we're good value?"
        means:
          - { tool: detect_sentiment, rows: { file: Diner Feedback 2026.csv, found: true } }
      - user: "Fair enough. I'd be interested to see which age brackets the price comments come from, all of them, whichever way they lean."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, found: true },
              arguments: { group_by: [Age group] },
            }
      - user: "Chef's alternative is to keep the prices and shrink the plates. Has anybody in the whole survey said anything about portion sizes? A few examples would be plenty."
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { query: { has: portion }, all: { any_of: [true, null] }, limit: { any_of: [$any, null] } },
            }
      - user: "Well, I shall enjoy showing him those. He's never been wrong before, according to him."
        means: []
  - name: "a-nhft-improve"
    turns:
      - user: 'I look after service improvement at NHFT, and I''m only interested in the answers to "What could we do better?" in patients.csv. Would you mind pulling out the main topics from those?'
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [question=What could we do better?] } }
      - user: "That's more than my team could ever act on. Could you boil it down to exactly four?"
        means:
          - {
              tool: find_topics,
              rows: { file: patients.csv, where: [question=What could we do better?] },
              arguments: { topics: 4 },
            }
      - user: "Much more digestible. Please could I have a look at some of what's in topic 2?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [question=What could we do better?, topic=2] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: 'Now, staff morale is on the floor, so I''d like to balance this. Can you do the topics for the "What was good?" answers too, however many come naturally?'
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [question=What was good?] } }
      - user: 'Oh, that''s heartening. Could you turn just those good-news answers into a report titled "In Their Own Words" for the staff newsletter?'
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv, where: [question=What was good?] },
              arguments: { title: In Their Own Words, out: { any_of: [$any, null] } },
            }
  - name: "a-bank-dupes"
    turns:
      - user: "I'm drafting an FAQ page, and my hunch is that customers ask us the same handful of things over and over. Can you find the messages in bank_chats.csv that are essentially repeats of each other?"
        means:
          - { tool: find_duplicates, rows: { file: bank_chats.csv } }
      - user: "Some of those feel like a bit of a stretch to me. Could you be stricter and only count it when you're at least 95 percent sure?"
        means:
          - { tool: find_duplicates, rows: { file: bank_chats.csv }, arguments: { threshold: 0.95 } }
      - user: 'Better. My colleague and I are having a friendly argument, by the way: are "Why is my top-up pending?" and "Why did my top-up fail?" really the same question?'
        means:
          - { tool: compare_questions, arguments: { a: { has: top-up pending }, b: { has: top-up fail } } }
      - user: 'Ha, she owes me a coffee either way. One came in this morning that says "My new card still has not arrived". Have we had that one before in the file?'
        means:
          - {
              tool: find_duplicates,
              arguments: { texts: [{ has: card still has not arrived }], against: { has: bank_chats.csv } },
            }
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv },
              arguments: { query: { has: card }, all: { any_of: [true, null] } },
            }
      - user: "That should go at the top of the page, then. Could you give me a full count of the chats about waiting for a card to be delivered?"
        means:
          - { tool: search_texts, rows: { file: bank_chats.csv }, arguments: { query: { has: card }, all: true } }
  - name: "a-sarcastic-customers"
    turns:
      - user: "Our customers are terribly British, and I fear the new offshore team takes everything at face value. Could you flag which of the messages in tickets.csv are likely to be sarcastic?"
        means:
          - { tool: detect_sarcasm, rows: { file: tickets.csv } }
      - user: 'Ha! Here''s one from today that isn''t in the file: "Marvellous, a third week without coffee, you really are spoiling me." Would you say that''s sarcasm?'
        means:
          - { tool: detect_sarcasm, arguments: { texts: [{ has: third week without coffee }] } }
      - user: "I thought so. Back to the file, then. The new team only handles email, so could you run the same check on that channel alone?"
        means:
          - { tool: detect_sarcasm, rows: { file: tickets.csv, where: [channel=email] } }
      - user: "I'd like to use that in their training session, so do save the results as sarcasm_training.xlsx, please."
        means:
          - {
              tool: detect_sarcasm,
              rows: { file: tickets.csv, where: [channel=email] },
              arguments: { out: { has: sarcasm_training.xlsx } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=email] },
              arguments: { out: { has: sarcasm_training.xlsx } },
            }
      - user: "One last thing while I have you: how do those email tickets divide up between positive, neutral and negative?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, where: [channel=email] } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=email] },
              arguments: { group_by: [sentiment] },
            }
  - name: "a-come-back"
    turns:
      - user: "Retention is the theme of our managers' offsite. In Diner Feedback 2026.csv, how did people answer the question about whether they'd come back?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { group_by: [Would you come back?] },
            }
      - user: "Could you lay that out against the branches, so each manager can see their own numbers?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments:
                {
                  group_by: { any_of: [[Branch, Would you come back?], [Would you come back?, Branch]] },
                  share_of: { any_of: [Branch, Would you come back?, null] },
                },
            }
      - user: "They'll argue about those gaps all afternoon if I let them. Are the differences between branches real, statistically speaking, or just noise?"
        means:
          - {
              tool: compare_groups,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { by: Branch, of: Would you come back? },
            }
      - user: "Good to know. Now, taking everyone who didn't give us a definite yes, what are they talking about?"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [Would you come back?!=Yes] } }
      - user: "On reflection the flat no's are probably a lost cause. Please do it again with only the maybes, since we might win them over."
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [Would you come back?=Maybe] } }
      - user: "Terrific. I think that gives me my whole morning session."
        means: []
  - name: "a-patient-mood"
    turns:
      - user: "Sorry to land this on you at short notice, but the governors want a headline figure by lunchtime. Overall, how positive or negative are the comments in patients.csv?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv } }
      - user: "Someone is bound to ask whether one trust comes out better than the other on that. Is there a genuine difference?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: trust, of: sentiment } }
      - user: "I do wonder if it's simply down to how the question was worded. Could I see the sentiment counts for each survey question, as a table?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments:
                {
                  group_by: { any_of: [[question, sentiment], [sentiment, question]] },
                  share_of: { any_of: [question, sentiment, null] },
                },
            }
      - user: "Here's a curiosity. A rating of 1 is our top mark, so how many people gave us a 1 and yet wrote something negative?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [rating=1, sentiment=negative] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "How odd. Let me read a dozen of them, would you? They may have had the scale upside down."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [rating=1, sentiment=negative] },
              arguments: { limit: 12 },
            }
  - name: "a-bank-waits"
    turns:
      - user: "Our target is to pick up every chat within thirty minutes, and I have a feeling we're nowhere close. What's the average wait across bank_chats.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments: { limit: { any_of: [0, null] }, mean: wait_minutes },
            }
      - user: "Oh boy. In theory the urgent ones jump the line, so does that average look any different by priority?"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [priority], mean: wait_minutes } }
      - user: "So much for the theory. How many customers in total waited longer than the target?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [wait_minutes>30] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Could you spread those misses out by quarter? I'd like to see whether it got better after we changed the schedule."
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [wait_minutes>30] },
              arguments: { group_by: [opened_at], period: quarter },
            }
      - user: "London has its own team and its own excuses, so please give me that again without them."
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [wait_minutes>30, region!=London] },
              arguments: { group_by: [opened_at], period: quarter },
            }
  - name: "a-grinder"
    turns:
      - user: "I've a call with our grinder supplier at three and I'd like some ammunition. Would you dig out every ticket in tickets.csv that's about the grinder?"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: grind }, all: true } }
      - user: "Excellent. Within that lot, what are the different sorts of fault people describe?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, found: true } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [feedback_kinds=problem], found: true } }
      - user: "They claim it was one bad batch back in January. Could you count those grinder tickets month by month so I can see whether that holds water?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: month },
            }
      - user: "And what rating do these customers give us, on average? I'd like to show what it's costing in goodwill."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { limit: { any_of: [0, null] }, mean: rating },
            }
      - user: "Do you happen to know what our contract with them says about warranty returns? I can't lay my hands on it and it isn't in this folder."
        means: []
      - user: "Never mind, worth a try. Just put all the grinder tickets in an Excel file for me, any name you like."
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { out: { has: .xlsx } } }
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: grind }, all: true, out: { has: .xlsx } },
            }
  - name: "a-diner-years"
    turns:
      - user: "Despite its name, I believe Diner Feedback 2026.csv has some older visits mixed in. Could you count the responses by year so I know what I'm dealing with?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { group_by: [Visit date], period: year },
            }
      - user: "As I feared. The annual review should cover 2026 only, so what were guests' chief grumbles in that year?"
        means:
          - {
              tool: find_topics,
              rows: { file: Diner Feedback 2026.csv, where: [Visit date=2026, feedback_kinds=problem] },
            }
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [Visit date=2026, sentiment=negative] } }
      - user: "And on the sunnier side, for the same period, what did they praise us for?"
        means:
          - {
              tool: find_topics,
              rows: { file: Diner Feedback 2026.csv, where: [Visit date=2026, feedback_kinds=praise] },
            }
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [Visit date=2026, sentiment=positive] } }
      - user: "Could I also have the average NPS for each quarter of that year, counting all guests, happy or otherwise?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Visit date=2026] },
              arguments: { group_by: [Visit date], period: quarter, mean: NPS },
            }
      - user: "I think we're ready. Please produce a report on all of the 2026 visits, comparing the branches, and call the file annual_review.docx."
        means:
          - {
              tool: write_report,
              rows: { file: Diner Feedback 2026.csv, where: [Visit date=2026] },
              arguments: { by: [Branch], out: { has: annual_review.docx } },
            }
  - name: "a-cqc-domains"
    turns:
      - user: "We have inspectors in next month and they like everything under their own headings. Could you code the comments in patients.csv as staff attitude, waiting times, communication or food?"
        means:
          - {
              tool: classify_texts,
              rows: { file: patients.csv },
              arguments: { labels: [staff attitude, waiting times, communication, food] },
            }
      - user: "Thank you. Would you show me how those headings fall between the two trusts, side by side?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments:
                {
                  group_by: { any_of: [[trust, predicted_label], [predicted_label, trust]] },
                  share_of: { any_of: [trust, predicted_label, null] },
                },
            }
      - user: "Communication was where we were marked down last time. I'd like to read ten of those, but only from NHFT, please."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [predicted_label=communication, trust=NHFT] },
              arguments: { limit: { any_of: [10, null] } },
            }
      - user: "Useful. Are there any more after those? The next ten, if so."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [predicted_label=communication, trust=NHFT] },
              arguments: { limit: { any_of: [10, null] }, offset: 10 },
            }
      - user: "Could you put every one of the NHFT communication comments into evidence_pack.xlsx? It's going in the inspection binder."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [predicted_label=communication, trust=NHFT] },
              arguments: { out: { has: evidence_pack.xlsx } },
            }
  - name: "a-premium"
    turns:
      - user: "I'm the product manager for our Premium tier and churn has been creeping up. Using bank_chats.csv, could you tell me what my customers in particular are getting in touch about?"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [plan=Premium] } }
      - user: 'Thanks! Would you rename topic 1 to "Retention risk"? I want it to match the wording on my roadmap.'
        means:
          - {
              tool: label_topics,
              rows: { file: bank_chats.csv, where: [plan=Premium] },
              arguments: { labels: [1=Retention risk] },
            }
      - user: "How many of the Retention risk chats were left unresolved? That's the number my VP will zero in on."
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [plan=Premium, topic=1, resolved=no] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [plan=Premium, topic=1] },
              arguments: { group_by: [resolved] },
            }
      - user: "Got it. For context, could I get the main topics for everybody who isn't on Premium, worked out from scratch?"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [plan!=Premium] } }
      - user: "And what's the average csat for that non-Premium crowd, taken all together?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [plan!=Premium] },
              arguments: { limit: { any_of: [0, null] }, mean: csat },
            }
  - name: "a-missing-ratings"
    turns:
      - user: "Something's been nagging at me about our satisfaction figures. Could you tell me how many tickets in tickets.csv were never given a rating?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "That's a fair chunk. Is it one channel that's failing to collect them? Please split those by channel."
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [rating=] }, arguments: { group_by: [channel] } }
      - user: "My worry is that the silent ones are the angriest. Judging from what they wrote, how do they feel?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, where: [rating=] } }
      - user: "For comparison's sake, could you do likewise for the people who did leave a score?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, where: [rating!=] } }
      - user: "Right, that's put my mind at rest, more or less. I'll mention it as a caveat and move on."
        means: []
  - name: "a-young-diners"
    turns:
      - user: "Marketing wants to go after a younger crowd, and I said I'd check what we already know. Do the different age groups in Diner Feedback 2026.csv care about different things?"
        means:
          - { tool: compare_groups, rows: { file: Diner Feedback 2026.csv }, arguments: { by: Age group } }
      - user: "Okay, and what about first-timers versus regulars versus tourists? Same question, really."
        means:
          - { tool: compare_groups, rows: { file: Diner Feedback 2026.csv }, arguments: { by: Customer type } }
      - user: "Let's zoom in on the under-35s, meaning both of the younger brackets. What's the overall feeling in their comments?"
        means:
          - { tool: detect_sentiment, rows: { file: Diner Feedback 2026.csv, where: [Age group=18-24|25-34] } }
      - user: "The campaign is going to lead with cocktails, so could you find what that same group says about the drinks?"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv, where: [Age group=18-24|25-34] },
              arguments: { query: { any_of: [{ has: drink }, { has: cocktail }] }, all: { any_of: [true, null] } },
            }
      - user: "Just out of curiosity, would you try that search on the 55-and-overs? I have a feeling they're the real bar crowd."
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv, where: [Age group=55+] },
              arguments: { query: { any_of: [{ has: drink }, { has: cocktail }] }, all: { any_of: [true, null] } },
            }
  - name: "a-one-one-one"
    turns:
      - user: "Afternoon! I manage the 111 call centre and I gather a few of the rows in patients.csv relate to us. Could you list the different survey questions, with how many responses each one had?"
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [question] } }
      - user: "Ours is the long-winded one that mentions 111. As there are only 28, I'd like to simply read them all, please."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [question~111] },
              arguments: { limit: { any_of: [28, 30, 50, 100] } },
            }
      - user: "A mixed bag, isn't it? Could you tot up how many of ours are positive and how many negative?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, where: [question~111] } }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [question~111] },
              arguments: { group_by: [sentiment] },
            }
      - user: "People must talk about us under the other questions as well, mind you. Leaving our own question aside, are there comments which mention 111?"
        means:
          - {
              tool: search_texts,
              rows:
                {
                  file: patients.csv,
                  where:
                    [
                      question!=Please describe any things about the 111 service that you were particularly satisfied and/or dissatisfied with,
                    ],
                },
              arguments: { query: { has: "111" }, all: { any_of: [true, null] } },
            }
          - {
              tool: read_rows,
              rows:
                {
                  file: patients.csv,
                  where:
                    [
                      text~111,
                      question!=Please describe any things about the 111 service that you were particularly satisfied and/or dissatisfied with,
                    ],
                },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Smashing, I'd never have spotted those on my own. Cheers."
        means: []
  - name: "a-bank-trends"
    turns:
      - user: "I'm writing the year-end commentary for the board and need a storyline. Did any of the reasons for contact in bank_chats.csv grow or shrink over the course of 2026?"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: { any_of: [opened_at, null] } } }
          - {
              tool: compare_groups,
              rows: { file: bank_chats.csv, where: [opened_at=2026] },
              arguments: { by: { any_of: [opened_at, null] } },
            }
      - user: "The board thinks in quarters, bless them, so could you run it on that basis?"
        means:
          - {
              tool: compare_groups,
              rows: { file: bank_chats.csv },
              arguments: { by: { any_of: [opened_at, null] }, period: quarter },
            }
      - user: "Understood. Are there certain topics that we're noticeably worse at getting resolved?"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: resolved } }
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: topic, of: resolved } }
      - user: "One of the directors loves a picture. Is there any way to get a visual map of the topics that I could open in a browser?"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv }, arguments: { map: $any } }
      - user: 'He''ll be thrilled. Finally, please write it all up under the title "Support Year in Review", with comparisons by plan and by region.'
        means:
          - {
              tool: write_report,
              rows: { file: bank_chats.csv },
              arguments:
                {
                  title: Support Year in Review,
                  by: { any_of: [[plan, region], [region, plan]] },
                  out: { any_of: [$any, null] },
                },
            }
  - name: "a-cancellations"
    turns:
      - user: "I run the subscriptions side of the business, and we lost more members than I'd like last year. Could you show me a few tickets from tickets.csv where people are trying to cancel?"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: cancel }, all: { any_of: [true, null] }, limit: { any_of: [$any, null] } },
            }
      - user: "Those are painful but useful. How many are there like that in total?"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: cancel }, all: true } }
      - user: "Of those, could you show me just the ones that arrived from the first of April onwards? That's when we put the price up."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [created>=2026-04-01], found: true },
              arguments: { limit: { any_of: [$any, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: [created>=2026-04-01] },
              arguments: { query: { has: cancel }, all: { any_of: [true, null] } },
            }
      - user: "We've toyed with promoting a holiday option instead. Over the full six months, how many customers ask about pausing or skipping a delivery?"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { any_of: [{ has: paus }, { has: skip }] }, all: true },
            }
      - user: "More generally, setting subscriptions aside and looking at all the tickets, what are people asking us to do or to offer?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [feedback_kinds=request] } }
  - name: "a-riverside-old-town"
    turns:
      - user: "I've just been made area manager for Riverside and Old Town, and I'd like to hit the ground running. How many responses in Diner Feedback 2026.csv belong to my two sites combined?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Riverside|Old Town] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Riverside|Old Town] },
              arguments: { group_by: [Branch] },
            }
      - user: "That seems enough to go on. What goes wrong most often across the pair of them?"
        means:
          - {
              tool: find_topics,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Riverside|Old Town, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Riverside|Old Town, sentiment=negative] },
            }
      - user: "Taking all of their comments, good and bad, is one of my two significantly better liked than the other in terms of sentiment?"
        means:
          - {
              tool: compare_groups,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Riverside|Old Town] },
              arguments: { by: Branch, of: sentiment },
            }
      - user: "I'm starting at Old Town on Monday. Could you bring up its five lowest NPS scores along with what the guests said?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Old Town] },
              arguments: { sort: { any_of: [[NPS], [NPS asc]] }, limit: 5 },
            }
      - user: "And its five highest, please, so I can open the team meeting on a good note."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Old Town] },
              arguments: { sort: [NPS desc], limit: 5 },
            }
  - name: "a-patients-time"
    turns:
      - user: "I'm checking whether our survey returns have dropped off. Could you count the responses in patients.csv by year? The dates are meant to be British style, day first, though they're a bit of a mess."
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [date], period: year } }
      - user: "Thank you. Concentrating on 2022, what were patients chiefly unhappy about?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [date=2022, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: patients.csv, where: [date=2022, sentiment=negative] } }
      - user: "I ought to have said that this is for the ambulance board, so it should be NEAS only. Apologies, could you redo it?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [date=2022, trust=NEAS, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: patients.csv, where: [date=2022, trust=NEAS, sentiment=negative] } }
      - user: "Now, using all the NEAS responses from both years, has the sentiment been getting better or worse as time goes on?"
        means:
          - {
              tool: compare_groups,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments: { by: { any_of: [date, null] }, of: sentiment },
            }
      - user: "They'd like something to read on the train. A report covering everything from NEAS would be ideal, saved as neas_board.html."
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments: { out: { has: neas_board.html } },
            }
  - name: "a-train-priority"
    turns:
      - user: "Our agents set the priority on each chat by hand, which eats up a lot of time. Could you try training a model on bank_chats.csv to predict that column from the message? Please name it triage."
        means:
          - {
              tool: train_classifier,
              rows: { file: bank_chats.csv },
              arguments: { label_column: priority, name: triage },
            }
      - user: 'I appreciate the honesty about the accuracy. Just for fun, what would it make of "Someone has stolen my card and is spending my money"?'
        means:
          - { tool: classify_texts, arguments: { classifier: triage, texts: [{ has: stolen my card }] } }
      - user: "I'm beginning to think the agents pick at random. Is there any real link between what a chat is about and the priority it's given?"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: priority } }
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: topic, of: priority } }
      - user: "Let me see for myself. Would you show me fifteen that were marked Low?"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, where: [priority=Low] }, arguments: { limit: 15 } }
      - user: "Yeah, I think we need a training day more than we need a model. Appreciate you humoring me."
        means: []
  - name: "a-app-crashes"
    turns:
      - user: "Engineering swears the app has been rock solid, but that's not what I hear on the floor. Can you tell me how many tickets in tickets.csv are about the app crashing?"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: crash }, all: true } }
      - user: "I knew it. If you count those by week, I can line them up against the release calendar."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: week },
            }
      - user: "They'll say it's the same few reports filed again and again. Could you check those crash tickets for duplicates?"
        means:
          - { tool: find_duplicates, rows: { file: tickets.csv, found: true } }
      - user: "Okay. The same team owns sign-in, so while I'm at it, how many of all our tickets involve password or login trouble?"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { any_of: [{ has: password }, { has: log }] }, all: true },
            }
      - user: "Please export that second batch as login_issues.csv; I'll attach it to the bug report myself."
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { out: { has: login_issues.csv } } }
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments:
                { query: { any_of: [{ has: password }, { has: log }] }, all: true, out: { has: login_issues.csv } },
            }
  - name: "a-diner-categories"
    turns:
      - user: "Head office scores every restaurant on food, service, atmosphere and value, and I'd like our guest comments filed the same way. Would you do that for Diner Feedback 2026.csv?"
        means:
          - {
              tool: classify_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { labels: [food, service, atmosphere, value] },
            }
      - user: "Brilliant. Which of the four has the worst NPS, on average?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { group_by: [predicted_label], mean: NPS, sort: { any_of: [$any, null] } },
            }
      - user: "I'm responsible for front of house, so service is my patch. Could you dig into those comments and tell me what the recurring subjects are?"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [predicted_label=service] } }
      - user: "How many of the service comments came from people who said they wouldn't be coming back?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [predicted_label=service, Would you come back?=No] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [predicted_label=service] },
              arguments: { group_by: [Would you come back?] },
            }
      - user: "I'd like to go through those at our next training morning. Might you save them as lost_guests.xlsx?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [predicted_label=service, Would you come back?=No] },
              arguments: { out: { has: lost_guests.xlsx } },
            }
  - name: "a-staff-awards"
    turns:
      - user: "It's staff awards season, which is the nicest part of my job. From patients.csv, could you tell me what people most often compliment us on?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [feedback_kinds=praise] } }
          - { tool: find_topics, rows: { file: patients.csv, where: [sentiment=positive] } }
      - user: "How lovely. I'm after quotes for the ceremony slides, so would you search the full file for five comments about kind and caring paramedics?"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: paramedic }, limit: 5 } }
      - user: "Those are perfect. The nurses will feel left out, though, so the same number about nurses, please, from NHFT."
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { query: { has: nurs }, limit: 5 },
            }
      - user: 'A card came in the post saying "I cannot fault a single one of them, not that I didn''t try." I can''t decide, does that read as positive?'
        means:
          - { tool: detect_sentiment, arguments: { texts: [{ has: cannot fault a single one }] } }
      - user: "And one for the programme notes, as my mind has gone completely blank: what's the word for the ability to understand and share another person's feelings?"
        means:
          - { tool: guess_word, arguments: { definitions: [{ has: feelings }] } }
  - name: "a-exchange-rates"
    turns:
      - user: "Compliance has asked whether customers feel misled on foreign exchange, and they need an answer today. How many chats in bank_chats.csv are about getting the wrong exchange rate?"
        means:
          - { tool: search_texts, rows: { file: bank_chats.csv }, arguments: { query: { has: exchange }, all: true } }
      - user: "They'll want to know if we dealt with them properly. How many of those were resolved versus not?"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, found: true }, arguments: { group_by: [resolved] } }
      - user: "Could I see the ones that are still open, please? I'd like to know what we're exposed to."
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no], found: true },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: 'They also asked, very specifically, how many messages in the entire file contain the literal word "fee". No synonyms, just that string.'
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [message~fee] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Would you go ahead and issue refunds to anyone we overcharged? It'd save me a lot of paperwork."
        means: []
  - name: "a-subject-lines"
    turns:
      - user: "I'm designing a drop-down for our contact form, so I'm interested in how customers label their own problem. Could you find the topics in tickets.csv using only the subject column, not the body?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv }, arguments: { column: [subject] } }
      - user: "Hmm, they're a bit cryptic, aren't they? Let's try it with the subject and the body together."
        means:
          - { tool: find_topics, rows: { file: tickets.csv }, arguments: { column: [subject, body] } }
      - user: "The designer tells me the menu has room for six options and no more, so could you make it precisely six?"
        means:
          - {
              tool: find_topics,
              rows: { file: tickets.csv },
              arguments: { topics: 6, column: { any_of: [[subject, body], null] } },
            }
      - user: 'Nearly there. Please label topic 0 "Most common" and topic 3 "Ask my colleague" for now, as placeholders until the copywriter''s back.'
        means:
          - {
              tool: label_topics,
              rows: { file: tickets.csv },
              arguments:
                { labels: { any_of: [[0=Most common, 3=Ask my colleague], [3=Ask my colleague, 0=Most common]] } },
            }
      - user: "Lastly, do people use the web form for different things than email or chat? If so, I may need to reorder the options."
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: channel } }
  - name: "a-tourists"
    turns:
      - user: "The tourist board has invited us to advertise, and I'm trying to decide whether it's worth the money. Which branches do the tourists in Diner Feedback 2026.csv actually visit? Counts are fine."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Customer type=Tourist] },
              arguments: { group_by: [Branch] },
            }
      - user: "Is it seasonal at all? I'd like to see those visitors month by month."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Customer type=Tourist] },
              arguments: { group_by: [Visit date], period: month },
            }
      - user: "I'd need a testimonial or two for the advert. Could you show me some from tourists who gave a nine or ten and also said they'd return?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Customer type=Tourist, NPS>=9, Would you come back?=Yes] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Those are nice, but the advert is only for York, so please narrow them down to that restaurant."
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: Diner Feedback 2026.csv,
                  where: [Customer type=Tourist, NPS>=9, Would you come back?=Yes, Branch=York],
                },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Hmm, slim pickings. Drop the bit about them being tourists, since nobody reading it will know the difference."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [NPS>=9, Would you come back?=Yes, Branch=York] },
              arguments: { limit: { any_of: [$any, null] } },
            }
  - name: "a-which-file"
    turns:
      - user: "Hello there. A colleague set this up for me before going on leave and I'm not very technical, I'm afraid. Is it all right if I just type in ordinary sentences?"
        means: []
      - user: "Oh good. She said to start with patients.csv. Could you show me the first five rows, just so I can see what it looks like?"
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { limit: 5 } }
      - user: "I see. And how many people gave each of the ratings? I believe I'm meant to put that in a return."
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [rating] } }
      - user: "Her note says that 6 and 7 aren't proper scores and must be left out. Could you work out the average for each trust without those?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [rating<=5] },
              arguments: { group_by: [trust], mean: rating },
            }
      - user: "Marvellous. Would you save that small table somewhere as a spreadsheet I can open in Excel?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [rating<=5] },
              arguments: { group_by: [trust], mean: rating, out: { any_of: [{ has: .xlsx }, { has: .csv }] } },
            }
      - user: "Well, that wasn't nearly as frightening as I expected. Thank you for your patience!"
        means: []
  - name: "a-north-region"
    turns:
      - user: "I'm covering for the North regional lead while she's on maternity leave, and I'd like a quick read on her patch. What's coming up in the North chats in bank_chats.csv?"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [region=North] } }
      - user: "Topic 0 looks like the big one. Can I see a handful of the actual messages?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [region=North, topic=0] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Makes sense. For the region as a whole, how many customers scored us a 1 or a 2 on satisfaction?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [region=North, csat<=2] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Is that unusual? It'd help to have those low scorers counted for every region, so I can see where we stand."
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, where: [csat<=2] }, arguments: { group_by: [region] } }
      - user: "Okay, good. I'd like to leave her a short write-up of all the North chats for when she's back, in Markdown please, since it's going on our wiki."
        means:
          - {
              tool: write_report,
              rows: { file: bank_chats.csv, where: [region=North] },
              arguments: { out: { has: .md } },
            }
  - name: "a-two-files"
    turns:
      - user: "I consult for a couple of small businesses and I'm doing both of their check-ins today. First up is the coffee company: what's the general sentiment like in tickets.csv?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv } }
      - user: "About what you'd expect from a help desk. Which issues are really dragging their ratings down?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: rating } }
      - user: "Great, that's my talking point for them. Now over to the restaurant client, Diner Feedback 2026.csv. How's the mood looking there?"
        means:
          - { tool: detect_sentiment, rows: { file: Diner Feedback 2026.csv } }
      - user: "And what are their customers complaining about the most? I need two or three things to put on a slide."
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [sentiment=negative] } }
      - user: "Shoot, I forgot something for the coffee folks. Could you get me their average rating for each channel?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [channel], mean: rating } }
      - user: "Go ahead and make that client a full report too, as coffee_checkin.docx, and then I'll leave you in peace."
        means:
          - { tool: write_report, rows: { file: tickets.csv }, arguments: { out: { has: coffee_checkin.docx } } }
  - name: "a-diner-themes"
    turns:
      - user: "I've got two hundred and fifty comment cards typed up in Diner Feedback 2026.csv and no appetite for reading them, if you'll pardon the pun. What's the gist?"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv } }
      - user: "The names are a little clunky for a management meeting. Could you come up with some better ones?"
        means:
          - { tool: label_topics, rows: { file: Diner Feedback 2026.csv } }
      - user: "To my eye, 0 and 1 are two ways of saying the same thing. Would you combine them, please?"
        means:
          - {
              tool: label_topics,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { merge: { any_of: [[0+1], [1+0]] } },
            }
      - user: "That's tidier. Which of these subjects are people pleased about, and which get their backs up?"
        means:
          - { tool: detect_sentiment, rows: { file: Diner Feedback 2026.csv } }
      - user: "My managers like to poke around for themselves, so could you make a web page report where they can browse every single comment?"
        means:
          - {
              tool: write_report,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { explorer: true, out: { any_of: [{ has: .html }, null] } },
            }
  - name: "a-patient-requests"
    turns:
      - user: "We've been given a small pot of charitable money and want to spend it on something patients have really asked for. What suggestions come up in patients.csv?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [feedback_kinds=request] } }
      - user: "The money is restricted to NHFT, as it turns out, so could you limit that to their patients?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [feedback_kinds=request, trust=NHFT] } }
      - user: "One of the trustees is very keen on improving the meals. Among all the NHFT comments, suggestions or not, how many mention the food?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { query: { any_of: [{ has: food }, { has: meal }] }, all: true },
            }
      - user: "Another is championing things to do on the wards. Could you get me the equivalent figure for activities?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { query: { has: activit }, all: true },
            }
      - user: "I'd best have the evidence to hand, as they can get quite heated. Please save those last ones as ward_activities.csv."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, found: true },
              arguments: { out: { has: ward_activities.csv } },
            }
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { query: { has: activit }, all: true, out: { has: ward_activities.csv } },
            }
  - name: "a-bank-audit"
    turns:
      - user: "A customer has escalated to our CEO and all I've been given is a reference number. Could you pull up chat C210 from bank_chats.csv for me?"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, where: [chat_id=C210] } }
      - user: "Oh dear, that poor person. How many others have written in about a transfer that hasn't arrived?"
        means:
          - { tool: search_texts, rows: { file: bank_chats.csv }, arguments: { query: { has: transfer }, all: true } }
      - user: "The CEO's office will ask whether these are our higher-paying customers, so what plans are they on?"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, found: true }, arguments: { group_by: [plan] } }
      - user: 'I''ve drafted a reply and legal has reworded it. On a scale of 0 to 5, how close in meaning are "We lost track of your transfer" and "Your transfer experienced a processing delay"?'
        means:
          - { tool: score_similarity, arguments: { a: { has: lost track }, b: { has: processing delay } } }
      - user: "Typical lawyers. Unrelated, but I also owe ops a number: how many chats of any kind did we get last month?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [opened_at=2026-12] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "a-deliveries"
    turns:
      - user: "Our courier contract is up for renewal, and I'd like to know how much grief they cause us. Leaving out live chat, which goes to a different team, how many tickets in tickets.csv concern late or missing deliveries?"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: [channel!=chat] },
              arguments: { query: { any_of: [{ has: deliver }, { has: parcel }] }, all: true },
            }
      - user: "Actually, that's silly of me, the courier doesn't care which team answered. Put the chats back in, would you?"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { any_of: [{ has: deliver }, { has: parcel }] }, all: true },
            }
      - user: "Could I see the three most recent of those? Fresh examples always land better in a negotiation."
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { sort: [created desc], limit: 3 } }
      - user: "And how many of the delivery lot gave us just one star?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating=1], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { group_by: [rating] } }
      - user: "Right, I'd like a proper report on all the delivery tickets, whatever their rating, and nothing else. Word format, please, as procurement will want to scribble on it."
        means:
          - { tool: write_report, rows: { file: tickets.csv, found: true }, arguments: { out: { has: .docx } } }
  - name: "a-tone-guide"
    turns:
      - user: "I'm writing a tone-of-voice guide for new agents, and I'm curious whether customers phrase things differently by email than on chat. Could you compare the writing style of the two in tickets.csv?"
        means:
          - {
              tool: compare_styles,
              rows: { file: tickets.csv, where: [channel=email] },
              arguments: { other_where: [channel=chat], other_path: { any_of: [{ has: tickets.csv }, null] } },
            }
          - {
              tool: compare_styles,
              rows: { file: tickets.csv, where: [channel=chat] },
              arguments: { other_where: [channel=email], other_path: { any_of: [{ has: tickets.csv }, null] } },
            }
      - user: "Fascinating. For role-play I'd rather not use real customers' words, so could you invent eight practice messages in the style of the chat ones?"
        means:
          - { tool: generate_text, rows: { file: tickets.csv, where: [channel=chat] }, arguments: { count: 8 } }
      - user: "Some of those are gloriously daft, but they'll certainly break the ice."
        means: []
      - user: "I'd like to end the session on a high with the real thing. Please show me six genuine five-star tickets, from any channel."
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [rating=5] }, arguments: { limit: 6 } }
      - user: "Taking all of the five-star ones together, what is it we seem to be getting rihgt?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [rating=5] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [rating=5, feedback_kinds=praise] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [rating=5, sentiment=positive] } }
