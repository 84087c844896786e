# Model-written and model-labelled, from the design's tool table, without sight of the planner or its other tests.
files:
  tickets.csv: ../../examples/tickets.csv
  Q2 support export.csv: ../../examples/tickets.csv
  pairs.csv: files/pairs.csv
  labelled.csv: files/labelled.csv
  survey.csv: files/survey.csv
  new.csv: files/new.csv
  posts.txt: files/posts.txt
  notices.txt: files/notices.txt
threshold: 0.9
conversations:
  - name: "inspect, first look"
    turns:
      - user: "Someone just sent me tickets.csv and I have no idea what I'm looking at. What's in it?"
        calls:
          - { tool: inspect_file, arguments: { path: tickets.csv } }
        facts: ["360"]
  - name: "inspect, columns"
    turns:
      - user: "which fields does survey.csv have"
        calls:
          - { tool: inspect_file, arguments: { path: survey.csv } }
        facts: ["Comment"]
  - name: "inspect, spaces, quoted"
    turns:
      - user: 'how big is "Q2 support export.csv", and what language is it in?'
        calls:
          - { tool: inspect_file, arguments: { path: Q2 support export.csv } }
        facts: ["360"]
  - name: "inspect, typo"
    turns:
      - user: "waht colums are in tickets.csv"
        calls:
          - { tool: inspect_file, arguments: { path: tickets.csv } }
        facts: ["channel"]
  - name: "topics, rambling"
    turns:
      - user: "I've got a meeting at three and my boss wants to know the main things customers keep bringing up. Everything is in tickets.csv."
        calls:
          - { tool: find_topics, arguments: { path: tickets.csv } }
  - name: "topics, a number"
    turns:
      - user: "sort tickets.csv into six themes"
        calls:
          - { tool: find_topics, arguments: { path: tickets.csv, topics: 6 } }
  - name: "topics, filtered"
    turns:
      - user: "What are the recurring issues in tickets.csv where channel is chat?"
        calls:
          - { tool: find_topics, arguments: { path: tickets.csv, where: [channel=chat] } }
  - name: "topics, minimum size"
    turns:
      - user: "cluster tickets.csv, no groups smaller than 15 please"
        calls:
          - { tool: find_topics, arguments: { path: tickets.csv, min_size: 15 } }
  - name: "topics, spaces, unquoted"
    turns:
      - user: "give me the big themes in Q2 support export.csv"
        calls:
          - { tool: find_topics, arguments: { path: Q2 support export.csv } }
  - name: "topics, typo"
    turns:
      - user: "find teh main topcis in tickets.csv"
        calls:
          - { tool: find_topics, arguments: { path: tickets.csv } }
  - name: "topics, column and out"
    turns:
      - user: "Run topic modelling on the body column of tickets.csv and write the result to themes.xlsx"
        calls:
          - { tool: find_topics, arguments: { path: tickets.csv, column: [body], out: themes.xlsx } }
  - name: "topics, rows, save"
    turns:
      - user: "what are customers contacting us about? file is tickets.csv"
        calls:
          - { tool: find_topics, arguments: { path: tickets.csv } }
      - user: "pull up four examples of topic 1"
        calls:
          - { tool: read_rows, arguments: { path: $output, where: [topic=1], limit: 4 } }
      - user: "can I have that as an excel file"
        calls:
          - { tool: read_rows, arguments: { path: $output, where: [topic=1], limit: { any_of: [4, null] }, out: $any } }
  - name: "topics, then rename"
    turns:
      - user: "tickets.csv themes"
        calls:
          - { tool: find_topics, arguments: { path: tickets.csv } }
      - user: "call topic 0 Deliveries and topic 4 Refunds"
        calls:
          - { tool: label_topics, arguments: { path: $output, labels: [0=Deliveries, 4=Refunds] } }
  - name: "topics, then better names"
    turns:
      - user: "Could you group the tickets in tickets.csv by what they're about?"
        calls:
          - { tool: find_topics, arguments: { path: tickets.csv } }
      - user: "those names are clunky, come up with better ones using few-shot"
        calls:
          - { tool: label_topics, arguments: { path: $output, strategy: few-shot } }
  - name: "topics, fewer, then means"
    turns:
      - user: "discover the topics in tickets.csv"
        calls:
          - { tool: find_topics, arguments: { path: tickets.csv } }
      - user: "too many, make it 5"
        calls:
          - { tool: find_topics, arguments: { path: { any_of: [$output, tickets.csv] }, topics: 5 } }
      - user: "what's the average rating for each topic?"
        calls:
          - {
              tool: read_rows,
              arguments: { path: $output, group_by: { any_of: [[topic], [topic_label]] }, mean: rating },
            }
  - name: "rows, first few"
    turns:
      - user: "print the first 7 lines of survey.csv"
        calls:
          - { tool: read_rows, arguments: { path: survey.csv, limit: 7 } }
  - name: "rows, two filters"
    turns:
      - user: "list the tickets in tickets.csv that came by email and have a rating of 1"
        calls:
          - {
              tool: read_rows,
              arguments:
                { path: tickets.csv, where: { any_of: [[channel=email, rating=1], [rating=1, channel=email]] } },
            }
  - name: "rows, sorted"
    turns:
      - user: "survey.csv, top 3 by Score, highest first"
        calls:
          - { tool: read_rows, arguments: { path: survey.csv, sort: [Score desc], limit: 3 } }
  - name: "rows, newest"
    turns:
      - user: "Show me the 10 most recent tickets in tickets.csv"
        calls:
          - { tool: read_rows, arguments: { path: tickets.csv, sort: [created desc], limit: 10 } }
  - name: "rows, counts, then months"
    turns:
      - user: "how many tickets came through each channel in tickets.csv?"
        calls:
          - { tool: read_rows, arguments: { path: tickets.csv, group_by: [channel] } }
      - user: "and per month instead?"
        calls:
          - {
              tool: read_rows,
              arguments: { path: { any_of: [$output, tickets.csv] }, group_by: [created], period: month },
            }
  - name: "rows, mean"
    turns:
      - user: "In survey.csv, what's the mean Score on each Plan?"
        calls:
          - { tool: read_rows, arguments: { path: survey.csv, group_by: [Plan], mean: Score } }
  - name: "rows, split"
    turns:
      - user: "tally up the Features column in survey.csv, the values are separated by ;"
        calls:
          - { tool: read_rows, arguments: { path: survey.csv, group_by: [Features], split: ; } }
  - name: "rows, typo"
    turns:
      - user: "shwo me 5 rows form tickets.csv with rating below 3"
        calls:
          - { tool: read_rows, arguments: { path: tickets.csv, where: [rating<3], limit: 5 } }
  - name: "rows, spaces, monthly"
    turns:
      - user: "monthly ticket volume for 'Q2 support export.csv' please"
        calls:
          - { tool: read_rows, arguments: { path: Q2 support export.csv, group_by: [created], period: month } }
  - name: "rows, filter, then save"
    turns:
      - user: "get me the rows of survey.csv where Plan is Pro"
        calls:
          - { tool: read_rows, arguments: { path: survey.csv, where: [Plan=Pro] } }
      - user: "export those to pro.xlsx"
        calls:
          - {
              tool: read_rows,
              arguments: { path: { any_of: [$output, survey.csv] }, where: [Plan=Pro], out: pro.xlsx },
            }
  - name: "inspect, then topics"
    turns:
      - user: "describe tickets.csv for me"
        calls:
          - { tool: inspect_file, arguments: { path: tickets.csv } }
        facts: ["360"]
      - user: "ok, so what do they mostly complain about?"
        calls:
          - { tool: find_topics, arguments: { path: { any_of: [$output, tickets.csv] } } }
  - name: "search, question"
    turns:
      - user: "does anybody in tickets.csv mention a broken grinder?"
        calls:
          - {
              tool: search_texts,
              arguments: { path: tickets.csv, query: { any_of: [a broken grinder, broken grinder] } },
            }
  - name: "search, limit"
    turns:
      - user: 'I need the 5 tickets closest to "charged twice" from tickets.csv'
        calls:
          - { tool: search_texts, arguments: { path: tickets.csv, query: charged twice, limit: 5 } }
  - name: "search, then another"
    turns:
      - user: "look through tickets.csv for anything about late deliveries"
        calls:
          - { tool: search_texts, arguments: { path: tickets.csv, query: late deliveries } }
      - user: "what about stale beans"
        calls:
          - { tool: search_texts, arguments: { path: tickets.csv, query: stale beans } }
  - name: "search, typo"
    turns:
      - user: "serach survey.csv for reminders"
        calls:
          - { tool: search_texts, arguments: { path: survey.csv, query: reminders } }
  - name: "duplicates, plain"
    turns:
      - user: "I suspect some people sent us the same ticket more than once. Can you check tickets.csv?"
        calls:
          - { tool: find_duplicates, arguments: { path: tickets.csv } }
  - name: "duplicates, spaces, threshold"
    turns:
      - user: "dedupe Q2 support export.csv with a threshold of 0.9"
        calls:
          - { tool: find_duplicates, arguments: { path: Q2 support export.csv, threshold: 0.9 } }
  - name: "duplicates, typo"
    turns:
      - user: "any duplciates in survey.csv?"
        calls:
          - { tool: find_duplicates, arguments: { path: survey.csv } }
  - name: "inspect, then duplicates"
    turns:
      - user: "quick overview of the structure of survey.csv"
        calls:
          - { tool: inspect_file, arguments: { path: survey.csv } }
      - user: "are any of those repeats of each other?"
        calls:
          - { tool: find_duplicates, arguments: { path: { any_of: [$output, survey.csv] } } }
  - name: "questions, inline"
    turns:
      - user: 'Are "How do I change my address?" and "Where can I update my delivery address?" asking the same thing?'
        calls:
          - {
              tool: compare_questions,
              arguments: { a: "How do I change my address?", b: "Where can I update my delivery address?" },
            }
  - name: "questions, file"
    turns:
      - user: "for each row of pairs.csv, tell me if the questions in columns first and second are duplicates"
        calls:
          - { tool: compare_questions, arguments: { path: pairs.csv, column_a: first, column_b: second } }
  - name: "questions, terse"
    turns:
      - user: 'same question or not: "Is decaf safe in pregnancy?" vs "Does decaf contain caffeine?"'
        calls:
          - {
              tool: compare_questions,
              arguments: { a: "Is decaf safe in pregnancy?", b: "Does decaf contain caffeine?" },
            }
  - name: "similarity, inline"
    turns:
      - user: 'how close in meaning are "The train left early" and "The train departed ahead of schedule"'
        calls:
          - { tool: score_similarity, arguments: { a: The train left early, b: The train departed ahead of schedule } }
  - name: "similarity, file"
    turns:
      - user: "Please rate how similar column first is to column second in pairs.csv."
        calls:
          - { tool: score_similarity, arguments: { path: pairs.csv, column_a: first, column_b: second } }
  - name: "similarity, scale"
    turns:
      - user: "on a scale of 0 to 5, how alike are 'a dog is running' and 'a cat is asleep'?"
        calls:
          - { tool: score_similarity, arguments: { a: a dog is running, b: a cat is asleep } }
  - name: "train, then apply"
    turns:
      - user: "learn to predict team from labelled.csv and call the model router"
        calls:
          - { tool: train_classifier, arguments: { path: labelled.csv, label_column: team, name: router } }
      - user: "now use it on new.csv"
        calls:
          - { tool: classify_texts, arguments: { path: new.csv, classifier: router } }
  - name: "train, plain"
    turns:
      - user: "Build me a classifier from labelled.csv. The labels are in the team column. Name it triage."
        calls:
          - { tool: train_classifier, arguments: { path: labelled.csv, label_column: team, name: triage } }
  - name: "classify, labels"
    turns:
      - user: "put each message in new.csv into one of these buckets: billing, shipping, login, quality"
        calls:
          - { tool: classify_texts, arguments: { path: new.csv, labels: [billing, shipping, login, quality] } }
  - name: "classify, inline"
    turns:
      - user: 'Would you file "my box never turned up" under delivery or payment?'
        calls:
          - { tool: classify_texts, arguments: { texts: [my box never turned up], labels: [delivery, payment] } }
  - name: "sarcasm, inline"
    turns:
      - user: 'A customer wrote "Wonderful, cold coffee again, just what I wanted". Are they being sarcastic?'
        calls:
          - { tool: detect_sarcasm, arguments: { texts: ["Wonderful, cold coffee again, just what I wanted"] } }
  - name: "sarcasm, typo"
    turns:
      - user: "wich lines in posts.txt are sarcastc"
        calls:
          - { tool: detect_sarcasm, arguments: { path: posts.txt } }
  - name: "sarcasm, then another file"
    turns:
      - user: "flag the ironic comments in survey.csv"
        calls:
          - { tool: detect_sarcasm, arguments: { path: survey.csv } }
      - user: "do the same for posts.txt"
        calls:
          - { tool: detect_sarcasm, arguments: { path: posts.txt } }
  - name: "pronoun, candidates"
    turns:
      - user: 'In "The mug did not fit on the shelf because it was too tall", does "it" mean the mug or the shelf?'
        calls:
          - {
              tool: resolve_pronoun,
              arguments:
                {
                  text: The mug did not fit on the shelf because it was too tall,
                  pronoun: it,
                  candidates: { any_of: [[the mug, the shelf], [mug, shelf], [The mug, the shelf]] },
                },
            }
  - name: "pronoun, names"
    turns:
      - user: '"Maria thanked Jo because she had fixed the printer" - who is "she", Maria or Jo?'
        calls:
          - {
              tool: resolve_pronoun,
              arguments:
                { text: Maria thanked Jo because she had fixed the printer, pronoun: she, candidates: [Maria, Jo] },
            }
  - name: "pronoun, lower case"
    turns:
      - user: 'who does he refer to in "Tom lent Raj a coat because he was cold"? options are Tom and Raj'
        calls:
          - {
              tool: resolve_pronoun,
              arguments: { text: Tom lent Raj a coat because he was cold, pronoun: he, candidates: [Tom, Raj] },
            }
  - name: "ambiguity, codes"
    turns:
      - user: "which senses do en:bank, fr:banque and es:banco have in common"
        calls:
          - { tool: measure_ambiguity, arguments: { words: ["en:bank", "fr:banque", "es:banco"] } }
  - name: "ambiguity, natural"
    turns:
      - user: 'How much less ambiguous does the English word "spring" get once you know the Italian is "primavera"?'
        calls:
          - { tool: measure_ambiguity, arguments: { words: ["en:spring", "it:primavera"] } }
  - name: "ambiguity, terse"
    turns:
      - user: "ambiguity of bank in English and banca in Italian"
        calls:
          - { tool: measure_ambiguity, arguments: { words: ["en:bank", "it:banca"] } }
  - name: "word, tip of the tongue"
    turns:
      - user: "it's on the tip of my tongue, what's the word for a person who keeps bees"
        calls:
          - {
              tool: guess_word,
              arguments: { definitions: { any_of: [[a person who keeps bees], [person who keeps bees]] } },
            }
  - name: "word, two clues"
    turns:
      - user: 'One word fits both of these: "a tower with a bright lamp" and "it warns ships away from rocks". What is it?'
        calls:
          - {
              tool: guess_word,
              arguments: { definitions: [a tower with a bright lamp, it warns ships away from rocks] },
            }
  - name: "word, what do you call"
    turns:
      - user: "What do you call a room where bread is baked?"
        calls:
          - {
              tool: guess_word,
              arguments: { definitions: { any_of: [[a room where bread is baked], [room where bread is baked]] } },
            }
  - name: "generate, count"
    turns:
      - user: "make up 4 more notices that sound like the ones in notices.txt"
        calls:
          - { tool: generate_text, arguments: { path: notices.txt, count: 4 } }
  - name: "generate, start and seed"
    turns:
      - user: 'Generate text from notices.txt beginning with "Please note", seed 7'
        calls:
          - { tool: generate_text, arguments: { path: notices.txt, start: Please note, seed: 7 } }
  - name: "styles, question"
    turns:
      - user: "How does the writing in posts.txt differ from notices.txt?"
        calls:
          - { tool: compare_styles, arguments: { path: posts.txt, other_path: notices.txt } }
  - name: "styles, order"
    turns:
      - user: "contrast the style of notices.txt with new.csv using bigrams"
        calls:
          - { tool: compare_styles, arguments: { path: notices.txt, other_path: new.csv, order: 2 } }
  - name: "compound, topics and names"
    turns:
      - user: "work out the topics in tickets.csv and then name them with chain-of-thought"
        calls:
          - { tool: find_topics, arguments: { path: tickets.csv } }
          - { tool: label_topics, arguments: { path: $output, strategy: chain-of-thought } }
  - name: "compound, topics and rows"
    turns:
      - user: "Split tickets.csv into 8 topics, then show me two tickets from topic 3."
        calls:
          - { tool: find_topics, arguments: { path: tickets.csv, topics: 8 } }
          - { tool: read_rows, arguments: { path: $output, where: [topic=3], limit: 2 } }
  - name: "compound, inspect and duplicates"
    turns:
      - user: "tell me what columns tickets.csv has and also check it for duplicates"
        calls:
          - { tool: inspect_file, arguments: { path: tickets.csv } }
          - { tool: find_duplicates, arguments: { path: { any_of: [$output, tickets.csv] } } }
  - name: "compound, train and classify"
    turns:
      - user: "train a model called desk on the team column of labelled.csv, then classify new.csv with it"
        calls:
          - { tool: train_classifier, arguments: { path: labelled.csv, label_column: team, name: desk } }
          - { tool: classify_texts, arguments: { path: new.csv, classifier: desk } }
  - name: "compound, generate and sarcasm"
    turns:
      - user: "write 3 new lines in the style of posts.txt, and after that check notices.txt for sarcasm"
        calls:
          - { tool: generate_text, arguments: { path: posts.txt, count: 3 } }
          - { tool: detect_sarcasm, arguments: { path: notices.txt } }
  - name: "missing, file"
    turns:
      - user: "can you tell me what the common themes are"
        calls: []
      - user: "oh sorry, tickets.csv"
        calls:
          - { tool: find_topics, arguments: { path: tickets.csv } }
  - name: "missing, query"
    turns:
      - user: "I'd like to search tickets.csv"
        calls: []
      - user: "gift cards"
        calls:
          - { tool: search_texts, arguments: { path: tickets.csv, query: gift cards } }
  - name: "missing, labels"
    turns:
      - user: "classify the messages in new.csv"
        calls: []
      - user: "complaint, question or praise"
        calls:
          - { tool: classify_texts, arguments: { path: new.csv, labels: [complaint, question, praise] } }
  - name: "missing, second file"
    turns:
      - user: "compare the writing style of posts.txt"
        calls: []
      - user: "against notices.txt"
        calls:
          - { tool: compare_styles, arguments: { path: posts.txt, other_path: notices.txt } }
  - name: "declines, translation"
    turns:
      - user: "translate notices.txt into German"
        calls: []
  - name: "declines, email"
    turns:
      - user: "Email tickets.csv to Dana in accounts, would you?"
        calls: []
  - name: "declines, weather"
    turns:
      - user: "is it going to rain in Leeds tomorrow"
        calls: []
  - name: "declines, spelling"
    turns:
      - user: "fix the spelling and grammar in posts.txt"
        calls: []
  - name: "declines, forecast"
    turns:
      - user: "how many bags of beans should we order for Christmas?"
        calls: []
  - name: "declines, calendar"
    turns:
      - user: "find a free slot in my calendar on Thursday"
        calls: []
