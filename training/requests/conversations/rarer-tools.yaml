# Model-written and model-labelled, from the tools' schemas and the files alone.
conversations:
  - name: "coffee first day"
    turns:
      - user: "hi there, never used this before"
        means: []
      - user: "I've been handed tickets.csv and have no idea what's in it"
        means:
          - { tool: inspect_file, rows: { file: tickets.csv } }
      - user: "ok so what are all these people writing to us about"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "let me read four from topic 2"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [topic=2] }, arguments: { limit: 4 } }
      - user: "I'd call that one Needs a reply"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { labels: [2=Needs a reply] } }
      - user: "can you put all this in a Word document for my boss"
        means:
          - { tool: write_report, rows: { file: tickets.csv }, arguments: { out: { has: .docx } } }
  - name: "coffee late parcels"
    turns:
      - user: "how many people in tickets.csv are on about their parcel being late?"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { any_of: [{ has: late }, { has: parcel }, { has: deliver }] }, all: true },
            }
      - user: "and how did those ones get in touch, email or what"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { group_by: [channel] } }
      - user: "split them up by month instead"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: month },
            }
      - user: "stick those late parcel messages in late.xlsx, the courier wants proof"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { out: { has: late.xlsx } } }
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments:
                {
                  query: { any_of: [{ has: late }, { has: parcel }, { has: deliver }] },
                  all: true,
                  out: { has: late.xlsx },
                },
            }
      - user: "now email it to the courier for me"
        means: []
  - name: "coffee grumbles"
    turns:
      - user: "My daughter set this up for me. I should like to know the main things customers complain of in tickets.csv please."
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [sentiment=negative] } }
      - user: "Might I see some of the ones in topic 0?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [feedback_kinds=problem, topic=0] },
              arguments: { limit: { any_of: [$any, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [sentiment=negative, topic=0] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Leaving the complaints aside, how many in the whole file never gave a rating?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "And of the people who did, what is the average?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating!=] },
              arguments: { mean: rating, limit: { any_of: [0, null] } },
            }
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { mean: rating, limit: { any_of: [0, null] } } }
      - user: "You have been most patient, thank you."
        means: []
  - name: "coffee piles"
    turns:
      - user: "can u sort tickets.csv into billing, delivery, login and taste"
        means:
          - {
              tool: classify_texts,
              rows: { file: tickets.csv },
              arguments: { labels: [billing, delivery, login, taste] },
            }
      - user: "show the taste pile"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [predicted_label=taste] } }
      - user: "only ones that came by chat"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [predicted_label=taste, channel=chat] } }
      - user: "sorry i meant everything EXCEPT chat"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [predicted_label=taste, channel!=chat] } }
      - user: "which of the four piles has the worst avg rating, all channels"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments:
                {
                  group_by: [predicted_label],
                  mean: rating,
                  sort: { any_of: [[mean], [mean desc], [mean asc], null] },
                },
            }
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: rating, of: predicted_label } }
  - name: "coffee what changed"
    turns:
      - user: "Is anything getting worse as the months go by in tickets.csv?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: { any_of: [created, null] }, period: { any_of: [month, null] } },
            }
      - user: "what sort of thing makes them give a low rating"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: rating } }
      - user: "hm, not what I'd have guessed"
        means: []
      - user: "how many tickets came in during March?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [created=2026-03] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what were they about, that month"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [created=2026-03] } }
          - { tool: read_rows, rows: { file: tickets.csv, where: [created=2026-03] }, arguments: { group_by: [topic] } }
      - user: "find me anything about being charged twice, any month"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { any_of: [{ has: twice }, { has: double }] }, all: { any_of: [true, null] } },
            }
  - name: "coffee snark"
    turns:
      - user: 'A customer wrote "Oh lovely, another week without my coffee". Is she being sarcastic?'
        means:
          - { tool: detect_sarcasm, arguments: { texts: [{ has: another week without }] } }
      - user: 'what about "The new blend is lovely, thank you"'
        means:
          - { tool: detect_sarcasm, arguments: { texts: [{ has: new blend is lovely }] } }
      - user: "go through tickets.csv and check them all for that"
        means:
          - { tool: detect_sarcasm, rows: { file: tickets.csv } }
      - user: "just the emails this time"
        means:
          - { tool: detect_sarcasm, rows: { file: tickets.csv, where: [channel=email] } }
      - user: "do you ever get sarcastic yourself?"
        means: []
      - user: "do the people who email write in a different style from the ones on chat?"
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
  - name: "coffee repeats"
    turns:
      - user: "I think some folks sent the same thing more than once in tickets.csv, can you spot them"
        means:
          - { tool: find_duplicates, rows: { file: tickets.csv } }
      - user: "be pickier, only if you're at least 95% sure"
        means:
          - { tool: find_duplicates, rows: { file: tickets.csv }, arguments: { threshold: 0.95 } }
      - user: "save that as repeats.csv"
        means:
          - {
              tool: find_duplicates,
              rows: { file: tickets.csv },
              arguments: { threshold: 0.95, out: { has: repeats.csv } },
            }
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { out: { has: repeats.csv } } }
      - user: 'new one just came in: "my discount code is not accepted at checkout". have we had that already?'
        means:
          - { tool: find_duplicates, arguments: { texts: [{ has: discount code }], against: { has: tickets.csv } } }
      - user: 'and "the bag arrived split open"?'
        means:
          - { tool: find_duplicates, arguments: { texts: [{ has: split open }], against: { has: tickets.csv } } }
  - name: "diner new manager"
    turns:
      - user: "I just took over four restaurants. What do guests talk about in Diner Feedback 2026.csv?"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv } }
      - user: "Are they happy or not, on each of those?"
        means:
          - { tool: detect_sentiment, rows: { file: Diner Feedback 2026.csv } }
      - user: "topics 1 and 3 look like the same thing to me, join them up"
        means:
          - {
              tool: label_topics,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { merge: { any_of: [[1+3], [3+1]] } },
            }
      - user: "Do different things come up depending on the branch?"
        means:
          - { tool: compare_groups, rows: { file: Diner Feedback 2026.csv }, arguments: { by: Branch } }
      - user: "write it all up and call it Guest Voices"
        means:
          - {
              tool: write_report,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { title: Guest Voices, out: { any_of: [$any, null] }, by: { any_of: [[Branch], null] } },
            }
      - user: "brilliant, that's my afternoon saved"
        means: []
  - name: "diner coming back"
    turns:
      - user: "Diner Feedback 2026.csv - how many said they wouldn't come back"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Would you come back?=No] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { group_by: [Would you come back?] },
            }
      - user: "which branches did the no's eat at"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Would you come back?=No] },
              arguments: { group_by: [Branch] },
            }
      - user: "what put them off? main themes"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [Would you come back?=No] } }
          - {
              tool: find_topics,
              rows: { file: Diner Feedback 2026.csv, where: [Would you come back?=No, feedback_kinds=problem] },
            }
      - user: "chuck the maybes in too and redo it"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [Would you come back?=No|Maybe] } }
          - {
              tool: find_topics,
              rows: { file: Diner Feedback 2026.csv, where: [Would you come back?=No|Maybe, feedback_kinds=problem] },
            }
      - user: "have you got phone numbers for them so I can ring round"
        means: []
  - name: "diner chef"
    turns:
      - user: "im the chef at York. show me what people said about us in Diner Feedback 2026.csv"
        means:
          - { tool: read_rows, rows: { file: Diner Feedback 2026.csv, where: [Branch=York] } }
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [Branch=York] } }
      - user: "anyone at mine moaning about portion size"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=York] },
              arguments: { query: { has: portion }, all: { any_of: [true, null] } },
            }
      - user: "what about at Leeds"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Leeds] },
              arguments: { query: { has: portion }, all: { any_of: [true, null] } },
            }
      - user: "whats a good sauce to go with hake"
        means: []
      - user: "ok average NPS for each branch, i want to see if we beat them"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { group_by: [Branch], mean: NPS, sort: { any_of: [[mean], [mean desc], [mean asc], null] } },
            }
  - name: "diner ages"
    turns:
      - user: "What ages are the people who filled in Diner Feedback 2026.csv?"
        means:
          - { tool: read_rows, rows: { file: Diner Feedback 2026.csv }, arguments: { group_by: [Age group] } }
      - user: "Put that against the type of customer."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments:
                { group_by: [Age group, Customer type], share_of: { any_of: [Age group, Customer type, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments:
                { group_by: [Customer type, Age group], share_of: { any_of: [Age group, Customer type, null] } },
            }
      - user: "Are some age groups really grumpier than others, or is it just luck?"
        means:
          - {
              tool: compare_groups,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { by: Age group, of: sentiment },
            }
      - user: "I'd like to read the unhappy comments from the 55 and overs."
        means:
          - { tool: read_rows, rows: { file: Diner Feedback 2026.csv, where: [Age group=55+, sentiment=negative] } }
      - user: "Only the regulars among them."
        means:
          - {
              tool: read_rows,
              rows:
                { file: Diner Feedback 2026.csv, where: [Age group=55+, sentiment=negative, Customer type=Regular] },
            }
      - user: "Could I have those as an Excel sheet?"
        means:
          - {
              tool: read_rows,
              rows:
                { file: Diner Feedback 2026.csv, where: [Age group=55+, sentiment=negative, Customer type=Regular] },
              arguments: { out: { has: .xlsx } },
            }
  - name: "diner noticeboard"
    turns:
      - user: "morning! ☕"
        means: []
      - user: "need some nice comments from Diner Feedback 2026.csv for the staff noticeboard"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [sentiment=positive] },
              arguments: { limit: { any_of: [$any, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [feedback_kinds=praise] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "actually just give me 6 where the NPS was a full 10"
        means:
          - { tool: read_rows, rows: { file: Diner Feedback 2026.csv, where: [NPS=10] }, arguments: { limit: 6 } }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [NPS=10, sentiment=positive] },
              arguments: { limit: 6 },
            }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [NPS=10, feedback_kinds=praise] },
              arguments: { limit: 6 },
            }
      - user: "out of everybody, any score, does anyone mention desserts?"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { query: { has: dessert }, all: { any_of: [true, null] } },
            }
      - user: "how many visits have we got for each quarter in the whole thing"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { group_by: [Visit date], period: quarter },
            }
      - user: "which quarter had the best NPS on average"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { group_by: [Visit date], period: quarter, mean: NPS, sort: { any_of: [[mean desc], null] } },
            }
  - name: "diner made up"
    turns:
      - user: "for staff training, make up some pretend comments that sound like the ones in Diner Feedback 2026.csv"
        means:
          - { tool: generate_text, rows: { file: Diner Feedback 2026.csv } }
      - user: "I need 12"
        means:
          - { tool: generate_text, rows: { file: Diner Feedback 2026.csv }, arguments: { count: 12 } }
      - user: 'same again but have each one start with "The waiter"'
        means:
          - {
              tool: generate_text,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { count: 12, start: The waiter, seed: { any_of: [$any, null] } },
            }
      - user: "haha these are nonsense, I love them"
        means: []
      - user: "do tourists word things differently from regulars? writing style I mean, not subjects"
        means:
          - {
              tool: compare_styles,
              rows: { file: Diner Feedback 2026.csv, where: [Customer type=Tourist] },
              arguments:
                {
                  other_where: [Customer type=Regular],
                  other_path: { any_of: [{ has: Diner Feedback 2026.csv }, null] },
                },
            }
          - {
              tool: compare_styles,
              rows: { file: Diner Feedback 2026.csv, where: [Customer type=Regular] },
              arguments:
                {
                  other_where: [Customer type=Tourist],
                  other_path: { any_of: [{ has: Diner Feedback 2026.csv }, null] },
                },
            }
  - name: "diner menu words"
    turns:
      - user: "what's the word for the person in a restaurant who looks after the wine"
        means:
          - { tool: guess_word, arguments: { definitions: [{ has: wine }] } }
          - { tool: guess_word, arguments: { texts: [{ has: wine }] } }
      - user: "and a small dish you eat before the main meal?"
        means:
          - { tool: guess_word, arguments: { definitions: [{ has: before }] } }
          - { tool: guess_word, arguments: { texts: [{ has: before }] } }
      - user: 'A guest wrote "The waitress argued with the manager because she had lost the booking". Who''s "she"?'
        means:
          - {
              tool: resolve_pronoun,
              arguments:
                {
                  text: { has: lost the booking },
                  pronoun: { any_of: [she, null] },
                  candidates: { any_of: [$any, null] },
                },
            }
          - {
              tool: resolve_pronoun,
              arguments:
                {
                  texts: [{ has: lost the booking }],
                  pronoun: { any_of: [she, null] },
                  candidates: { any_of: [$any, null] },
                },
            }
      - user: 'and "it" in "I sent the soup back to the kitchen because it was cold"'
        means:
          - {
              tool: resolve_pronoun,
              arguments:
                { text: { has: soup back }, pronoun: { any_of: [it, null] }, candidates: { any_of: [$any, null] } },
            }
          - {
              tool: resolve_pronoun,
              arguments:
                { texts: [{ has: soup back }], pronoun: { any_of: [it, null] }, candidates: { any_of: [$any, null] } },
            }
      - user: "speaking of which, count the cold food comments in Diner Feedback 2026.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { query: { has: cold }, all: true },
            }
  - name: "apps student"
    turns:
      - user: "doing a school project on app reviews.csv, how many reviews are there for each number of stars"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [stars] } }
      - user: "whats the 1 star people mad about"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars=1] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars=1, feedback_kinds=problem] } }
      - user: "thats a lot to take in, make it exactly 4 topics"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars=1] }, arguments: { topics: 4 } }
          - {
              tool: find_topics,
              rows: { file: app reviews.csv, where: [stars=1, feedback_kinds=problem] },
              arguments: { topics: 4 },
            }
      - user: "can i get those drawn as a map thing, in map.html"
        means:
          - {
              tool: find_topics,
              rows: { file: app reviews.csv, where: [stars=1] },
              arguments: { topics: { any_of: [4, null] }, map: { has: map.html } },
            }
          - {
              tool: find_topics,
              rows: { file: app reviews.csv, where: [stars=1, feedback_kinds=problem] },
              arguments: { topics: { any_of: [4, null] }, map: { has: map.html } },
            }
      - user: "do u think ill get an A"
        means: []
  - name: "apps wish list"
    turns:
      - user: "What do people wish the apps would add? It's in app reviews.csv"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [feedback_kinds=request] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: [label=FEATURE] } }
      - user: "Someone's tagged these already I think. How many under each label?"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [label] } }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [feedback_kinds=request] },
              arguments: { group_by: [label] },
            }
      - user: "Let me see every one in the file tagged SECURITY"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=SECURITY] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "now ENERGY, lowest stars at the top"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=ENERGY] },
              arguments: { sort: { any_of: [[stars], [stars asc]] }, limit: { any_of: [$any, null] } },
            }
      - user: "Is there a real link between the label and the stars, across all the reviews?"
        means:
          - { tool: compare_groups, rows: { file: app reviews.csv }, arguments: { by: stars, of: label } }
          - { tool: compare_groups, rows: { file: app reviews.csv }, arguments: { by: label, of: stars } }
      - user: "Makes sense."
        means: []
  - name: "apps crashing"
    turns:
      - user: "look for crashing and freezing in app reviews.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { any_of: [{ has: crash }, { has: freez }] }, all: { any_of: [true, null] } },
            }
      - user: "how many is that altogether"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { any_of: [{ has: crash }, { has: freez }] }, all: true },
            }
      - user: "did any of them still give 4 or 5 stars?? show me"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, found: true, where: [stars>=4] } }
          - {
              tool: search_texts,
              rows: { file: app reviews.csv, where: [stars>=4] },
              arguments: { query: { any_of: [{ has: crash }, { has: freez }] }, all: { any_of: [true, null] } },
            }
      - user: "people are odd aren't they"
        means: []
      - user: "different thing: number of reviews in the file that bring up adverts"
        means:
          - { tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: ad }, all: true } }
      - user: "which apps are those for"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, found: true }, arguments: { group_by: [app] } }
  - name: "apps mood"
    turns:
      - user: "is app reviews.csv mostly good or mostly bad"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv } }
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [sentiment] } }
      - user: "does the mood line up with the stars? give me a little table"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: [sentiment, stars], share_of: { any_of: [sentiment, stars, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: [stars, sentiment], share_of: { any_of: [sentiment, stars, null] } },
            }
      - user: "show the ones that sound negative but got five stars"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: [sentiment=negative, stars=5] } }
      - user: "and the other way round, positive with a single star"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: [sentiment=positive, stars=1] } }
      - user: 'would "not bad at all really" count as positive?'
        means:
          - { tool: detect_sentiment, arguments: { texts: [{ has: not bad at all }] } }
  - name: "apps second language"
    turns:
      - user: "Hello, sorry my english. Which 5 apps have most reviews in app reviews.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: [app], limit: 5, sort: { any_of: [[count desc], null] } },
            }
      - user: "please how many reviews have less than 3 star, for all apps"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [stars<3] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "from these, I want see only not label OTHER"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: [stars<3, label!=OTHER] } }
      - user: "keep them in file bad.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [stars<3, label!=OTHER] },
              arguments: { out: { has: bad.csv } },
            }
      - user: "you can translate this file to Turkish?"
        means: []
  - name: "apps teach it"
    turns:
      - user: "app reviews.csv has a label column somebody filled in by hand. Can you learn to do the same tagging?"
        means:
          - {
              tool: train_classifier,
              rows: { file: app reviews.csv },
              arguments: { label_column: label, name: { any_of: [$any, null] } },
            }
      - user: 'try it on "my battery is flat by lunchtime since I installed this"'
        means:
          - { tool: classify_texts, arguments: { classifier: $any, texts: [{ has: battery is flat }] } }
      - user: 'and on "please add a dark mode"'
        means:
          - { tool: classify_texts, arguments: { classifier: $any, texts: [{ has: dark mode }] } }
      - user: "learn it again without the OTHER ones, and name it tagger"
        means:
          - {
              tool: train_classifier,
              rows: { file: app reviews.csv, where: [label!=OTHER] },
              arguments: { label_column: label, name: tagger },
            }
      - user: "now let tagger loose on issues.csv"
        means:
          - { tool: classify_texts, rows: { file: issues.csv }, arguments: { classifier: tagger } }
      - user: "clever stuff"
        means: []
  - name: "apps alike"
    turns:
      - user: 'how alike are "the game keeps freezing" and "the app locks up all the time"'
        means:
          - { tool: score_similarity, arguments: { a: { has: keeps freezing }, b: { has: locks up } } }
          - { tool: score_similarity, arguments: { a: { has: locks up }, b: { has: keeps freezing } } }
      - user: 'swap the second one for "the graphics are beautiful"'
        means:
          - { tool: score_similarity, arguments: { a: { has: keeps freezing }, b: { has: graphics are beautiful } } }
          - { tool: score_similarity, arguments: { a: { has: graphics are beautiful }, b: { has: keeps freezing } } }
      - user: "are there reviews in app reviews.csv that basically repeat each other"
        means:
          - { tool: find_duplicates, rows: { file: app reviews.csv } }
      - user: "just among the five star ones"
        means:
          - { tool: find_duplicates, rows: { file: app reviews.csv, where: [stars=5] } }
      - user: "are any of the one-star reviews being snarky"
        means:
          - { tool: detect_sarcasm, rows: { file: app reviews.csv, where: [stars=1] } }
  - name: "bank trainee"
    turns:
      - user: "First week at the call centre. What do customers usually ask in bank_chats.csv?"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv } }
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [feedback_kinds=question] } }
      - user: "Using every chat, boil it down to five subjects"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv }, arguments: { topics: 5 } }
      - user: "Topic 0 seems a mixed bag, can it be broken up more?"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [topic=0] } }
      - user: "is it normal to be this nervous about taking calls"
        means: []
      - user: "Show me chats about a card that hasn't turned up, from the whole file"
        means:
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv },
              arguments: { query: { has: card }, all: { any_of: [true, null] } },
            }
  - name: "bank waiting"
    turns:
      - user: "how long do people wait on average in bank_chats.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments: { mean: wait_minutes, limit: { any_of: [0, null] } },
            }
      - user: "by region?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments:
                { mean: wait_minutes, group_by: [region], sort: { any_of: [[mean], [mean desc], [mean asc], null] } },
            }
      - user: "who were the five poor souls who waited longest"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { sort: [wait_minutes desc], limit: 5 } }
      - user: "count the urgent ones that sat there more than half an hour"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [priority=Urgent, wait_minutes>30] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and never got resolved on top of that"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [priority=Urgent, wait_minutes>30, resolved=no] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "yikes"
        means: []
  - name: "bank plans"
    turns:
      - user: "Do Premium customers bring up different things from the other plans? File is bank_chats.csv"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: plan } }
      - user: "Same question for parts of the country."
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: region } }
      - user: "Just plain numbers now: solved and unsolved for each plan."
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments: { group_by: [plan, resolved], share_of: { any_of: [plan, resolved, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments: { group_by: [resolved, plan], share_of: { any_of: [plan, resolved, null] } },
            }
      - user: "What are the unsolved London ones about?"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [resolved=no, region=London] } }
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no, region=London] },
              arguments: { group_by: [topic] },
            }
      - user: "I need a report on all the chats, comparing the plans."
        means:
          - {
              tool: write_report,
              rows: { file: bank_chats.csv },
              arguments: { by: [plan], out: { any_of: [$any, null] } },
            }
      - user: "Book a meeting with my colleague on Tuesday to go through it."
        means: []
  - name: "bank teams"
    turns:
      - user: "we have three teams: cards, transfers, exchange rates. share out bank_chats.csv between them"
        means:
          - {
              tool: classify_texts,
              rows: { file: bank_chats.csv },
              arguments: { labels: [cards, transfers, exchange rates] },
            }
      - user: "oh I forgot, there's a fourth, top ups"
        means:
          - {
              tool: classify_texts,
              rows: { file: bank_chats.csv },
              arguments: { labels: [cards, transfers, exchange rates, top ups] },
            }
      - user: "how many of the transfers lot are still not resolved"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [predicted_label=transfers, resolved=no] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "put em in a spreadsheet called todo.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [predicted_label=transfers, resolved=no] },
              arguments: { out: { has: todo.xlsx } },
            }
      - user: 'which team would get "my contactless stopped working"'
        means:
          - {
              tool: classify_texts,
              arguments: { labels: [cards, transfers, exchange rates, top ups], texts: [{ has: contactless stopped }] },
            }
  - name: "bank last month"
    turns:
      - user: "how busy were we last month according to bank_chats.csv, number of chats"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [opened_at=2026-12] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "give me each month of the year so I can compare"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [opened_at], period: month } }
      - user: "any subjects on the up?"
        means:
          - {
              tool: compare_groups,
              rows: { file: bank_chats.csv },
              arguments: { by: { any_of: [opened_at, null] }, period: { any_of: [month, null] } },
            }
      - user: "anyone asking about refunds since the start of October"
        means:
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv, where: [opened_at>=2026-10-01] },
              arguments: { query: { has: refund }, all: { any_of: [true, null] } },
            }
      - user: "go ahead and pay those refunds"
        means: []
  - name: "bank faq"
    turns:
      - user: 'I''m writing our help page. Are "How long does a transfer take?" and "When will my transfer arrive?" the same question?'
        means:
          - {
              tool: compare_questions,
              arguments: { a: { has: How long does a transfer }, b: { has: transfer arrive } },
            }
          - {
              tool: compare_questions,
              arguments: { a: { has: transfer arrive }, b: { has: How long does a transfer } },
            }
      - user: 'what about the first one and "How much does a transfer cost?"'
        means:
          - { tool: compare_questions, arguments: { a: { has: How long does a transfer }, b: { has: transfer cost } } }
          - { tool: compare_questions, arguments: { a: { has: transfer cost }, b: { has: How long does a transfer } } }
      - user: "give that last pair a score out of five for likeness"
        means:
          - { tool: score_similarity, arguments: { a: { has: How long does a transfer }, b: { has: transfer cost } } }
          - { tool: score_similarity, arguments: { a: { has: transfer cost }, b: { has: How long does a transfer } } }
      - user: 'has "Can I get a second card for my wife?" been asked before in bank_chats.csv'
        means:
          - { tool: find_duplicates, arguments: { texts: [{ has: second card }], against: { has: bank_chats.csv } } }
      - user: "group together all the chats in there that say the same thing"
        means:
          - { tool: find_duplicates, rows: { file: bank_chats.csv } }
      - user: "ta very much"
        means: []
  - name: "bank meanings"
    turns:
      - user: 'some of our customers get muddled by the word "charge". how many meanings has it got?'
        means:
          - { tool: measure_ambiguity, arguments: { words: [en:charge] } }
      - user: "only as a verb"
        means:
          - { tool: measure_ambiguity, arguments: { words: [en:charge], pos: verb } }
      - user: 'if I translate the English "bank" as "banco" in Spanish, does that narrow down which meaning it is?'
        means:
          - { tool: measure_ambiguity, arguments: { words: { any_of: [[en:bank, es:banco], [es:banco, en:bank]] } } }
      - user: 'and with French "banque" instead?'
        means:
          - { tool: measure_ambiguity, arguments: { words: { any_of: [[en:bank, fr:banque], [fr:banque, en:bank]] } } }
      - user: "is bank_chats.csv all in English, by the way"
        means:
          - { tool: inspect_file, rows: { file: bank_chats.csv } }
  - name: "issues not a coder"
    turns:
      - user: "I'm not a programmer but I've been asked to summarise issues.csv. What's it mostly about?"
        means:
          - { tool: find_topics, rows: { file: issues.csv } }
      - user: "those names are gibberish to me, can you give them better ones"
        means:
          - { tool: label_topics, rows: { file: issues.csv } }
      - user: "show three examples of number 1"
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: [topic=1] }, arguments: { limit: 3 } }
      - user: "rename it Ask the devs"
        means:
          - { tool: label_topics, rows: { file: issues.csv }, arguments: { labels: [1=Ask the devs] } }
      - user: "make me a write-up as summary.docx"
        means:
          - { tool: write_report, rows: { file: issues.csv }, arguments: { out: { has: summary.docx } } }
      - user: "phew. I owe you a biscuit"
        means: []
  - name: "issues counting"
    turns:
      - user: "how many bugs vs features vs questions in issues.csv"
        means:
          - { tool: read_rows, rows: { file: issues.csv }, arguments: { group_by: [label] } }
      - user: "per project pls"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv },
              arguments: { group_by: [repo, label], share_of: { any_of: [repo, label, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: issues.csv },
              arguments: { group_by: [label, repo], share_of: { any_of: [repo, label, null] } },
            }
      - user: "newest 5 bugs for vscode"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=microsoft/vscode, label=bug] },
              arguments: { sort: [created desc], limit: 5 },
            }
      - user: "next 5"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=microsoft/vscode, label=bug] },
              arguments: { sort: [created desc], limit: 5, offset: 5 },
            }
      - user: "can you fix the top one"
        means: []
      - user: "shame. what themes run through all the vscode bugs then"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=microsoft/vscode, label=bug] } }
  - name: "issues installing"
    turns:
      - user: "Anybody in issues.csv having trouble installing?"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: install }, all: { any_of: [true, null] } },
            }
      - user: "leave tensorflow out of it"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [repo!=tensorflow/tensorflow] },
              arguments: { query: { has: install }, all: { any_of: [true, null] } },
            }
          - { tool: read_rows, rows: { file: issues.csv, found: true, where: [repo!=tensorflow/tensorflow] } }
      - user: "New search, every project: how many are to do with the GPU?"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { any_of: [{ has: GPU }, { has: gpu }] }, all: true },
            }
      - user: "what years are they from"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, found: true },
              arguments: { group_by: [created], period: year },
            }
      - user: "save the GPU issues themselves for me, any file name"
        means:
          - { tool: read_rows, rows: { file: issues.csv, found: true }, arguments: { out: $any } }
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { any_of: [{ has: GPU }, { has: gpu }] }, all: true, out: $any },
            }
  - name: "issues volunteer"
    turns:
      - user: "hey, are you a real person?"
        means: []
      - user: "ok. I want to help out on react. what themes come up in its issues in issues.csv"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=facebook/react] } }
      - user: "narrow that to the ones labelled feature"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=facebook/react, label=feature] } }
      - user: "how many of react's feature ones are from before 2020"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=facebook/react, label=feature, created<2020] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "let me see the very oldest one"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=facebook/react, label=feature, created<2020] },
              arguments: { sort: { any_of: [[created], [created asc]] }, limit: 1 },
            }
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=facebook/react, label=feature] },
              arguments: { sort: { any_of: [[created], [created asc]] }, limit: 1 },
            }
  - name: "issues over the years"
    turns:
      - user: "Has the mix of labels in issues.csv really shifted over time?"
        means:
          - {
              tool: compare_groups,
              rows: { file: issues.csv },
              arguments: { by: { any_of: [created, null] }, of: label, period: { any_of: [year, null] } },
            }
      - user: "And the subjects people raise, do they differ from one repo to the next?"
        means:
          - { tool: compare_groups, rows: { file: issues.csv }, arguments: { by: repo } }
      - user: "Count just the 2023 issues, month by month"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [created=2023] },
              arguments: { group_by: [created], period: month },
            }
      - user: "Save that little table as monthly.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [created=2023] },
              arguments: { group_by: [created], period: month, out: { has: monthly.csv } },
            }
      - user: "What's the tone like in the ones labelled question, all years? Cross or calm?"
        means:
          - { tool: detect_sentiment, rows: { file: issues.csv, where: [label=question] } }
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label=question] },
              arguments: { group_by: [sentiment] },
            }
  - name: "issues before I post"
    turns:
      - user: 'before I embarrass myself, has "DevTools cannot remove node, no matching node found" already been filed in issues.csv?'
        means:
          - { tool: find_duplicates, arguments: { texts: [{ has: remove node }], against: { has: issues.csv } } }
      - user: 'ha, ok. try my other one, "terminal text is blurry on second monitor"'
        means:
          - { tool: find_duplicates, arguments: { texts: [{ has: blurry }], against: { has: issues.csv } } }
      - user: "great, post that on GitHub for me then"
        means: []
      - user: "how much of that file is people reporting the same thing twice?"
        means:
          - { tool: find_duplicates, rows: { file: issues.csv } }
      - user: "run it again keeping the earliest of each bunch"
        means:
          - { tool: find_duplicates, rows: { file: issues.csv }, arguments: { sort: [created] } }
      - user: 'is "Why does my build fail?" asking the same as "How do I make my build faster?"'
        means:
          - { tool: compare_questions, arguments: { a: { has: build fail }, b: { has: build faster } } }
          - { tool: compare_questions, arguments: { a: { has: build faster }, b: { has: build fail } } }
  - name: "issues learn labels"
    turns:
      - user: "describe issues.csv to me, columns and so on"
        means:
          - { tool: inspect_file, rows: { file: issues.csv } }
      - user: "could you teach yourself to guess the label from the title?"
        means:
          - {
              tool: train_classifier,
              rows: { file: issues.csv },
              arguments: { label_column: label, name: { any_of: [$any, null] }, column: { any_of: [[title], null] } },
            }
      - user: 'so what would it say for "Add an option to hide the sidebar"'
        means:
          - { tool: classify_texts, arguments: { classifier: $any, texts: [{ has: hide the sidebar }] } }
      - user: "for a laugh, invent 3 issue titles that sound like the tensorflow ones"
        means:
          - {
              tool: generate_text,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow] },
              arguments: { count: 3, column: { any_of: [[title], null] } },
            }
      - user: "three different ones"
        means:
          - {
              tool: generate_text,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow] },
              arguments: { count: 3, seed: $any, column: { any_of: [[title], null] } },
            }
  - name: "laptops for grandson"
    turns:
      - user: "I'm buying my grandson a laptop. Which one gets the best score in laptops.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments:
                { group_by: [product], mean: score, sort: { any_of: [[mean], [mean desc], [mean asc], null] } },
            }
      - user: "What do they say about the battery on the Slate?"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv, where: [product=Slate] },
              arguments: { query: { has: battery }, all: { any_of: [true, null] } },
            }
      - user: "And on the Titan X?"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv, where: [product=Titan X] },
              arguments: { query: { has: battery }, all: { any_of: [true, null] } },
            }
      - user: "What goes wrong with that one, mainly?"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [product=Titan X, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: laptops.csv, where: [product=Titan X, sentiment=negative] } }
      - user: "Is it cheaper at Currys this week?"
        means: []
      - user: "Never mind. Show me reviews of any model that cost under 500."
        means:
          - { tool: read_rows, rows: { file: laptops.csv, where: [price<500] } }
  - name: "laptops trust"
    turns:
      - user: "how many reviews in laptops.csv arent verified"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [verified=false] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { group_by: [verified] } }
      - user: "do verified and unverified buyers really feel any different"
        means:
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: verified, of: sentiment } }
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: verified, of: score } }
      - user: "ok ignore the unverified from here on. what do people talk about"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [verified=true] } }
      - user: "top 3 by helpful votes"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [verified=true] },
              arguments: { sort: [helpful_votes desc], limit: 3 },
            }
      - user: "and where do they live, counts per country for all the verified"
        means:
          - { tool: read_rows, rows: { file: laptops.csv, where: [verified=true] }, arguments: { group_by: [country] } }
  - name: "laptops shop floor"
    turns:
      - user: "I sell these in a shop. What do owners like about them? laptops.csv"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [feedback_kinds=praise] } }
          - { tool: find_topics, rows: { file: laptops.csv, where: [sentiment=positive] } }
      - user: "now the flip side"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: laptops.csv, where: [sentiment=negative] } }
      - user: "lump 0 and 2 together"
        means:
          - {
              tool: label_topics,
              rows: { file: laptops.csv, where: [feedback_kinds=problem] },
              arguments: { merge: { any_of: [[0+2], [2+0]] } },
            }
          - {
              tool: label_topics,
              rows: { file: laptops.csv, where: [sentiment=negative] },
              arguments: { merge: { any_of: [[0+2], [2+0]] } },
            }
      - user: "hang on, customer at the till"
        means: []
      - user: "back. she wants to know about the keyboard on either of the Aeros, good or bad, find what's been said"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv, where: [product=Aero 13|Aero 15] },
              arguments: { query: { has: keyboard }, all: { any_of: [true, null] } },
            }
      - user: "she says is the Slate heavy to carry, anything on that"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv, where: [product=Slate] },
              arguments: { query: { any_of: [{ has: heavy }, { has: weight }] }, all: { any_of: [true, null] } },
            }
  - name: "laptops parts"
    turns:
      - user: "Tag each review in laptops.csv as screen, battery, keyboard, speed or price"
        means:
          - {
              tool: classify_texts,
              rows: { file: laptops.csv },
              arguments: { labels: [screen, battery, keyboard, speed, price] },
            }
      - user: "How does that break down for each model?"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments:
                { group_by: [product, predicted_label], share_of: { any_of: [product, predicted_label, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments:
                { group_by: [predicted_label, product], share_of: { any_of: [product, predicted_label, null] } },
            }
      - user: "Read me the screen ones that scored 2 or lower"
        means:
          - { tool: read_rows, rows: { file: laptops.csv, where: [predicted_label=screen, score<=2] } }
      - user: "Any of those from Germany or the UK?"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [predicted_label=screen, score<=2, country=Germany|UK] },
            }
      - user: "Export the full tagged list, all 300, to parts.xlsx"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { out: { has: parts.xlsx } } }
          - {
              tool: classify_texts,
              rows: { file: laptops.csv },
              arguments: { labels: [screen, battery, keyboard, speed, price], out: { has: parts.xlsx } },
            }
  - name: "laptops in a hurry"
    turns:
      - user: "meeting in 10 mins need a report on laptops.csv"
        means:
          - { tool: write_report, rows: { file: laptops.csv }, arguments: { out: { any_of: [$any, null] } } }
      - user: "argh should only be last years reviews"
        means:
          - {
              tool: write_report,
              rows: { file: laptops.csv, where: [review_date=2026] },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: "have it compare the countries"
        means:
          - {
              tool: write_report,
              rows: { file: laptops.csv, where: [review_date=2026] },
              arguments: { by: [country], out: { any_of: [$any, null] } },
            }
      - user: "print 6 copies"
        means: []
      - user: "fine ill do it. quick, average score for that year"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [review_date=2026] },
              arguments: { mean: score, limit: { any_of: [0, null] } },
            }
  - name: "laptops what did he mean"
    turns:
      - user: 'In "I put the laptop on the shelf but it was too heavy", what is "it"?'
        means:
          - {
              tool: resolve_pronoun,
              arguments:
                { text: { has: too heavy }, pronoun: { any_of: [it, null] }, candidates: { any_of: [$any, null] } },
            }
          - {
              tool: resolve_pronoun,
              arguments:
                { texts: [{ has: too heavy }], pronoun: { any_of: [it, null] }, candidates: { any_of: [$any, null] } },
            }
      - user: 'what if it ended "but it was too narrow"'
        means:
          - {
              tool: resolve_pronoun,
              arguments:
                { text: { has: too narrow }, pronoun: { any_of: [it, null] }, candidates: { any_of: [$any, null] } },
            }
          - {
              tool: resolve_pronoun,
              arguments:
                { texts: [{ has: too narrow }], pronoun: { any_of: [it, null] }, candidates: { any_of: [$any, null] } },
            }
      - user: 'is "Fantastic, it lasted a whole twenty minutes" meant seriously or is it a dig'
        means:
          - { tool: detect_sarcasm, arguments: { texts: [{ has: whole twenty minutes }] } }
      - user: "are there many digs like that in laptops.csv?"
        means:
          - { tool: detect_sarcasm, rows: { file: laptops.csv } }
      - user: "what do you call the flat bit you slide your finger on to move the pointer"
        means:
          - { tool: guess_word, arguments: { definitions: [{ has: finger }] } }
          - { tool: guess_word, arguments: { texts: [{ has: finger }] } }
      - user: "it was on the tip of my tongue!"
        means: []
  - name: "laptops voices"
    turns:
      - user: "what kind of file is laptops.csv, how big, what headings"
        means:
          - { tool: inspect_file, rows: { file: laptops.csv } }
      - user: "compare the way Americans write in it with the way people from India do"
        means:
          - {
              tool: compare_styles,
              rows: { file: laptops.csv, where: [country=US] },
              arguments: { other_where: [country=India], other_path: { any_of: [{ has: laptops.csv }, null] } },
            }
          - {
              tool: compare_styles,
              rows: { file: laptops.csv, where: [country=India] },
              arguments: { other_where: [country=US], other_path: { any_of: [{ has: laptops.csv }, null] } },
            }
      - user: "now that whole file's style against app reviews.csv"
        means:
          - { tool: compare_styles, rows: { file: laptops.csv }, arguments: { other_path: { has: app reviews } } }
          - { tool: compare_styles, rows: { file: app reviews.csv }, arguments: { other_path: { has: laptops } } }
      - user: "write four imitation reviews based on the laptop ones"
        means:
          - { tool: generate_text, rows: { file: laptops.csv }, arguments: { count: 4 } }
      - user: "base them on just the ones that scored 5"
        means:
          - {
              tool: generate_text,
              rows: { file: laptops.csv, where: [score=5] },
              arguments: { count: 4, seed: { any_of: [$any, null] } },
            }
  - name: "patients nurse"
    turns:
      - user: "I'm a nurse, not a data person. What are patients telling us in patients.csv?"
        means:
          - { tool: find_topics, rows: { file: patients.csv } }
      - user: 'loads just say "Did not answer", take those out and try again'
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [text!=Did not answer] } }
      - user: "can I read a handful from topic 3"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [text!=Did not answer, topic=3] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "name that one For the ward meeting"
        means:
          - {
              tool: label_topics,
              rows: { file: patients.csv, where: [text!=Did not answer] },
              arguments: { labels: [3=For the ward meeting] },
            }
      - user: "sorry if I'm slow, just came off nights"
        means: []
  - name: "patients two trusts"
    turns:
      - user: "How many responses does each trust have in patients.csv?"
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [trust] } }
      - user: "Is one of them getting more negative comments than the other, beyond chance?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: trust, of: sentiment } }
      - user: "What are the chief complaints at NHFT?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NHFT, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NHFT, sentiment=negative] } }
      - user: "Likewise for the other trust."
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NEAS, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NEAS, sentiment=negative] } }
      - user: "Please prepare a board paper on all the responses, setting the two trusts side by side."
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv },
              arguments: { by: [trust], out: { any_of: [$any, null] } },
            }
  - name: "patients ambulance"
    turns:
      - user: "count how many in patients.csv talk about waiting a long time for an ambulance"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: wait }, all: true } }
      - user: "what ratings did they give"
        means:
          - { tool: read_rows, rows: { file: patients.csv, found: true }, arguments: { group_by: [rating] } }
      - user: "how do they come across, upset or understanding?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, found: true } }
          - { tool: read_rows, rows: { file: patients.csv, found: true }, arguments: { group_by: [sentiment] } }
      - user: "my mum waited five hours once, it was awful"
        means: []
      - user: "does anyone in the file mention dementia"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: dementia }, all: { any_of: [true, null] } },
            }
          - { tool: read_rows, rows: { file: patients.csv, where: [text~dementia] } }
      - user: "what about taxis, has anybody brought those up"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: taxi }, all: { any_of: [true, null] } },
            }
  - name: "patients questions"
    turns:
      - user: "which questions were people asked in patients.csv and how often"
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [question] } }
      - user: 'show me answers to the "What was good?" one'
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [question=What was good?] } }
      - user: "more please"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [question=What was good?] },
              arguments: { offset: 10 },
            }
      - user: 'now sum up the themes for "How could we improve?"'
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [question=How could we improve?] } }
      - user: "how many rows in the whole file have nothing at all in the text box"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [text=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "which trust are the empty ones from"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [text=] }, arguments: { group_by: [trust] } }
  - name: "patients thank yous"
    turns:
      - user: "happy new year!"
        means: []
      - user: "I want to cheer up the crews. How many NEAS comments in patients.csv are praise?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NEAS, feedback_kinds=praise] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NEAS, sentiment=positive] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "let's hear eight of them"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NEAS, feedback_kinds=praise] },
              arguments: { limit: 8 },
            }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NEAS, sentiment=positive] },
              arguments: { limit: 8 },
            }
      - user: "pop the whole lot, not just the eight, into thanks.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NEAS, feedback_kinds=praise] },
              arguments: { out: { has: thanks.xlsx } },
            }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NEAS, sentiment=positive] },
              arguments: { out: { has: thanks.xlsx } },
            }
      - user: "across both trusts, what are people asking us to change or add?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [feedback_kinds=request] } }
  - name: "patients leaflet"
    turns:
      - user: 'We''re doing a leaflet. What different things can the word "ward" mean?'
        means:
          - { tool: measure_ambiguity, arguments: { words: [en:ward] } }
      - user: 'do "discharge" too'
        means:
          - { tool: measure_ambiguity, arguments: { words: [en:discharge] } }
      - user: "I can't think of the word for a doctor who specialises in children"
        means:
          - { tool: guess_word, arguments: { definitions: [{ has: children }] } }
          - { tool: guess_word, arguments: { texts: [{ has: children }] } }
      - user: 'Do "The crew were kind" and "The paramedics were caring" mean about the same? Give me a score.'
        means:
          - { tool: score_similarity, arguments: { a: { has: crew were kind }, b: { has: paramedics were caring } } }
          - { tool: score_similarity, arguments: { a: { has: paramedics were caring }, b: { has: crew were kind } } }
      - user: 'Who does "he" mean in "The driver helped my father because he was unsteady"?'
        means:
          - {
              tool: resolve_pronoun,
              arguments:
                { text: { has: was unsteady }, pronoun: { any_of: [he, null] }, candidates: { any_of: [$any, null] } },
            }
          - {
              tool: resolve_pronoun,
              arguments:
                {
                  texts: [{ has: was unsteady }],
                  pronoun: { any_of: [he, null] },
                  candidates: { any_of: [$any, null] },
                },
            }
      - user: "should I double my blood pressure tablets if I missed one"
        means: []
  - name: "patients lay of the land"
    turns:
      - user: "what data files have I even got in this folder"
        means:
          - { tool: inspect_file }
      - user: "tell me about the patients one"
        means:
          - { tool: inspect_file, rows: { file: patients.csv } }
      - user: "do the two trusts' patients have a different way of writing? turns of phrase etc"
        means:
          - {
              tool: compare_styles,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments: { other_where: [trust=NHFT], other_path: { any_of: [{ has: patients.csv }, null] } },
            }
          - {
              tool: compare_styles,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { other_where: [trust=NEAS], other_path: { any_of: [{ has: patients.csv }, null] } },
            }
      - user: "could you train something to predict the rating from what they wrote"
        means:
          - {
              tool: train_classifier,
              rows: { file: patients.csv },
              arguments: { label_column: rating, name: { any_of: [$any, null] } },
            }
      - user: 'test it with "Nobody came for hours and no one told us why"'
        means:
          - { tool: classify_texts, arguments: { classifier: $any, texts: [{ has: Nobody came for hours }] } }
  - name: "visit two boxes"
    turns:
      - user: "visit-survey.csv has two comment boxes. What comes up in the one about what was good?"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?] },
            }
      - user: "and in the other box?"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            }
      - user: "fewer groups for that, say 3"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?], topics: 3 },
            }
      - user: "show me who's in topic 1"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [topic=1] },
              arguments: { column: { any_of: [[What could we have done better?], null] } },
            }
      - user: "that'll do nicely for today"
        means: []
      - user: "oh wait, how many people filled the survey in altogether?"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv }, arguments: { limit: { any_of: [0, null] } } }
          - { tool: inspect_file, rows: { file: visit-survey.csv } }
  - name: "visit scores"
    turns:
      - user: "How did people score their overall experience in visit-survey.csv? Just the tallies."
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv },
              arguments: { group_by: ["Overall, how was your experience?"] },
            }
      - user: "I believe 1 is the best. Show me those who put 4 or 5."
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=4|5"] } }
      - user: "What themes are there in what they thought we could have done better?"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=4|5"] },
              arguments: { column: [What could we have done better?] },
            }
      - user: "Could you change their scores to 1 in the original? Only joking."
        means: []
      - user: "Pull up respondent 42 for me."
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: [Respondent ID=42] } }
      - user: "There seem to be some 7s, which is odd. Let me look at those."
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=7"] } }
  - name: "visit food"
    turns:
      - user: "anything about food in visit-survey.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: food }, all: { any_of: [true, null] } },
            }
      - user: "look only in the could have done better answers"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { query: { has: food }, all: { any_of: [true, null] }, column: [What could we have done better?] },
            }
      - user: "same column, how many bring up not being kept informed"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  query: { any_of: [{ has: inform }, { has: communicat }] },
                  all: true,
                  column: [What could we have done better?],
                },
            }
      - user: "save those as comms.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, found: true },
              arguments: { out: { has: comms.csv }, column: { any_of: [[What could we have done better?], null] } },
            }
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  query: { any_of: [{ has: inform }, { has: communicat }] },
                  all: true,
                  column: [What could we have done better?],
                  out: { has: comms.csv },
                },
            }
      - user: "whats the weather doing tomorrow"
        means: []
  - name: "visit receptionist"
    turns:
      - user: 'The practice manager wants the "What was good about your visit?" answers in visit-survey.csv put under staff, speed, treatment or food'
        means:
          - {
              tool: classify_texts,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?], labels: [staff, speed, treatment, food] },
            }
      - user: "let me check a few you put under speed"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [predicted_label=speed] },
              arguments:
                { limit: { any_of: [$any, null] }, column: { any_of: [[What was good about your visit?], null] } },
            }
      - user: "how many is staff and treatment added together"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [predicted_label=staff|treatment] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and how many of the 250 left that question blank"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [What was good about your visit?=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "remind me at 3 to give her the numbers"
        means: []
  - name: "visit mood and write-up"
    turns:
      - user: 'how positive are the answers to "What could we have done better?" in visit-survey.csv'
        means:
          - {
              tool: detect_sentiment,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            }
      - user: "show only the negative ones"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [sentiment=negative] },
              arguments: { column: { any_of: [[What could we have done better?], null] } },
            }
      - user: "taking everyone's answers to that question, do the subjects go with the overall score they gave?"
        means:
          - {
              tool: compare_groups,
              rows: { file: visit-survey.csv },
              arguments: { by: "Overall, how was your experience?", column: [What could we have done better?] },
            }
      - user: "turn that question's answers into a report I can open in Word"
        means:
          - {
              tool: write_report,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  out: { has: .docx },
                  column: [What could we have done better?],
                  by: { any_of: [["Overall, how was your experience?"], null] },
                },
            }
      - user: "will the inspectors pass us, do you reckon"
        means: []
  - name: "visit copy paste"
    turns:
      - user: "what am I looking at with visit-survey.csv? quick description"
        means:
          - { tool: inspect_file, rows: { file: visit-survey.csv } }
      - user: "I suspect copy and paste in the what was good column. any repeats?"
        means:
          - {
              tool: find_duplicates,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?] },
            }
      - user: "check the done better column as well"
        means:
          - {
              tool: find_duplicates,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            }
      - user: "is anyone being sarky in that one"
        means:
          - {
              tool: detect_sarcasm,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            }
      - user: 'we asked "How long did you wait?" and someone put "Oh, only a lifetime". sarcasm?'
        means:
          - {
              tool: detect_sarcasm,
              arguments: { texts: [{ has: only a lifetime }], context: { has: How long did you wait } },
            }
  - name: "visit next survey"
    turns:
      - user: 'Redoing our form. Is "What could we have done better?" really the same question as "How could we improve?"'
        means:
          - { tool: compare_questions, arguments: { a: { has: done better }, b: { has: could we improve } } }
          - { tool: compare_questions, arguments: { a: { has: could we improve }, b: { has: done better } } }
      - user: 'and "Were the staff friendly?" versus "Were the staff on time?"'
        means:
          - { tool: compare_questions, arguments: { a: { has: staff friendly }, b: { has: on time } } }
          - { tool: compare_questions, arguments: { a: { has: on time }, b: { has: staff friendly } } }
      - user: "In visit-survey.csv, score how similar each person's two written answers are to one another"
        means:
          - {
              tool: score_similarity,
              rows: { file: visit-survey.csv },
              arguments: { column_a: What was good about your visit?, column_b: What could we have done better? },
            }
          - {
              tool: score_similarity,
              rows: { file: visit-survey.csv },
              arguments: { column_b: What was good about your visit?, column_a: What could we have done better? },
            }
      - user: "I need 7 dummy answers to test the form with, in the style of the what was good column"
        means:
          - {
              tool: generate_text,
              rows: { file: visit-survey.csv },
              arguments: { count: 7, column: [What was good about your visit?] },
            }
      - user: "one more: a word meaning that your name is kept secret"
        means:
          - { tool: guess_word, arguments: { definitions: [{ has: secret }] } }
          - { tool: guess_word, arguments: { texts: [{ has: secret }] } }
      - user: "cheerio then"
        means: []
