# Model-written and model-labelled, from the tools' schemas and the files alone.
conversations:
  - name: "ward matron between rounds"
    turns:
      - user: "I've ten minutes before handover, so just tell me what patients keep bringing up in patients.csv, and no more than eight headings please"
        means:
          - { tool: find_topics, rows: { file: "patients.csv" }, arguments: { topics: 8 } }
      - user: "Number 2 doesn't mean much to me from the name alone, let me read what they wrote, six will do"
        means:
          - { tool: read_rows, rows: { file: "patients.csv", where: ["topic=2"] }, arguments: { limit: 6 } }
      - user: "Right, that's the same thing as 5 in different words, so put the pair of them together"
        means:
          - { tool: label_topics, rows: { file: "patients.csv" }, arguments: { merge: { any_of: [[2+5], [5+2]] } } }
      - user: "The night team swear that people go on about being left in pain. Do they, and how many?"
        means:
          - { tool: search_texts, rows: { file: "patients.csv" }, arguments: { query: { has: pain }, all: true } }
      - user: "Leave that for now. Across all the answers, do the two trusts hear about different things?"
        means:
          - {
              tool: compare_groups,
              rows: { file: "patients.csv" },
              arguments: { by: trust, of: { any_of: [topic, null] } },
            }
      - user: "Morale is on the floor, so find me some kind words about the nurses for the staff room, four of them"
        means:
          - { tool: search_texts, rows: { file: "patients.csv" }, arguments: { query: { has: nurses }, limit: 4 } }
          - {
              tool: search_texts,
              rows: { file: "patients.csv", where: ["sentiment=positive"] },
              arguments: { query: { has: nurses }, limit: 4 },
            }
          - {
              tool: search_texts,
              rows: { file: "patients.csv", where: ["feedback_kinds=praise"] },
              arguments: { query: { has: nurses }, limit: 4 },
            }
      - user: "and taking everybody again, how does the mood look topic by topic"
        means:
          - { tool: detect_sentiment, rows: { file: "patients.csv" } }
      - user: "The chief nurse won't read past the first page, so do her a one-page write-up of the lot, in Word"
        means:
          - { tool: write_report, rows: { file: "patients.csv" }, arguments: { out: { has: .docx }, one_page: true } }
      - user: "Bleep's going, must run. Thanks love"
        means: []
  - name: "ambulance governance officer"
    turns:
      - user: "For the quarterly quality committee I require the principal themes in patients.csv, confined to the NEAS responses."
        means:
          - { tool: find_topics, rows: { file: "patients.csv", where: ["trust=NEAS"] } }
      - user: "Topic 0 appears to consist of non-answers and would only distract the members; kindly strike it out."
        means:
          - { tool: label_topics, rows: { file: "patients.csv", where: ["trust=NEAS"] }, arguments: { remove: [0] } }
      - user: "The committee dislikes machine-made headings. Topic 1 is to be known as Crew conduct."
        means:
          - {
              tool: label_topics,
              rows: { file: "patients.csv", where: ["trust=NEAS"] },
              arguments: { labels: [1=Crew conduct] },
            }
      - user: "Remaining with NEAS, has any of these subjects become more frequent over the period? By quarter, as that is how we report."
        means:
          - {
              tool: compare_groups,
              rows: { file: "patients.csv", where: ["trust=NEAS"] },
              arguments: { by: { any_of: [date, null] }, period: quarter },
            }
      - user: "A governor has asked about waiting for an ambulance. I should like the number of NEAS respondents who raise it, rather than a sample."
        means:
          - {
              tool: search_texts,
              rows: { file: "patients.csv", where: ["trust=NEAS"] },
              arguments: { query: { has: ambulance }, all: true },
            }
      - user: "Those will have to be read individually by the complaints office, so please place them in ambulance-waits.xlsx."
        means:
          - {
              tool: read_rows,
              rows: { file: "patients.csv", found: true },
              arguments: { out: { has: ambulance-waits.xlsx }, limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: "patients.csv", where: ["trust=NEAS"], found: true },
              arguments: { out: { has: ambulance-waits.xlsx }, limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: "patients.csv", where: ["trust=NEAS"] },
              arguments: { query: { has: ambulance }, all: true, out: { has: ambulance-waits.xlsx } },
            }
      - user: "For context only, how many responses did each trust receive in the file as a whole?"
        means:
          - { tool: read_rows, rows: { file: "patients.csv" }, arguments: { group_by: [trust] } }
      - user: "Now the paper itself, on all NEAS responses. As it will be published, it must not reproduce any patient's words."
        means:
          - {
              tool: write_report,
              rows: { file: "patients.csv", where: ["trust=NEAS"] },
              arguments: { out: { any_of: [$any, null] }, without_quotes: true },
            }
  - name: "placement student unsure of everything"
    turns:
      - user: "hi sorry, first week on placement and I've been handed patients.csv with no explanation, could you tell me what's even in it?"
        means:
          - { tool: inspect_file, rows: { file: "patients.csv" } }
      - user: "oh so they weren't all asked the same thing? how many answers are there for each question"
        means:
          - { tool: read_rows, rows: { file: "patients.csv" }, arguments: { group_by: [question] } }
      - user: 'my supervisor only cares about the "What could we do better?" one I think, so what sort of things come up there'
        means:
          - { tool: find_topics, rows: { file: "patients.csv", where: ["question=What could we do better?"] } }
      - user: "sorry is it ok to have fewer, I have to fit them on a poster, like 4"
        means:
          - {
              tool: find_topics,
              rows: { file: "patients.csv", where: ["question=What could we do better?"] },
              arguments: { topics: 4 },
            }
      - user: "I don't really get what topic 1 is, could I see a few, maybe 3"
        means:
          - {
              tool: read_rows,
              rows: { file: "patients.csv", where: ["question=What could we do better?", "topic=1"] },
              arguments: { limit: 3 },
            }
      - user: "um different thing, in the whole file not just that question, does anyone say anything about food? I need the actual number"
        means:
          - { tool: search_texts, rows: { file: "patients.csv" }, arguments: { query: { has: food }, all: true } }
      - user: "are they cross about it or is it more nice comments"
        means:
          - { tool: detect_sentiment, rows: { file: "patients.csv", found: true } }
          - { tool: read_rows, rows: { file: "patients.csv", found: true }, arguments: { group_by: [sentiment] } }
      - user: 'I was told to mention how many wrote "Did not answer", exactly those words, out of everyone'
        means:
          - {
              tool: read_rows,
              rows: { file: "patients.csv", where: ["text~Did not answer"] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: "patients.csv", where: ["text=Did not answer"] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: "patients.csv" },
              arguments: { query: { has: Did not answer }, all: true },
            }
      - user: "ok I think I'm meant to hand something in, can you do a report on the whole file and title it Listening to Patients"
        means:
          - {
              tool: write_report,
              rows: { file: "patients.csv" },
              arguments: { out: { any_of: [$any, null] }, title: Listening to Patients },
            }
  - name: "sceptical patient advocate"
    turns:
      - user: "The trusts always tell us everybody's delighted. I don't buy it. How positive is patients.csv really?"
        means:
          - { tool: detect_sentiment, rows: { file: "patients.csv" } }
      - user: "Never mind the compliments, they get enough airtime. What are the negative ones about?"
        means:
          - { tool: find_topics, rows: { file: "patients.csv", where: ["sentiment=negative"] } }
      - user: "I want to hear it in their own words, so give me the harshest comments in the file, seven of them"
        means:
          - { tool: read_rows, rows: { file: "patients.csv" }, arguments: { sort: [sentiment_score], limit: 7 } }
          - {
              tool: read_rows,
              rows: { file: "patients.csv", where: ["sentiment=negative"] },
              arguments: { sort: [sentiment_score], limit: 7 },
            }
      - user: "Our members ring us about nobody answering the phone. Count how many bring that up, out of all the responses."
        means:
          - { tool: search_texts, rows: { file: "patients.csv" }, arguments: { query: { has: phone }, all: true } }
      - user: "And which trust do those belong to? I have my suspicions."
        means:
          - { tool: read_rows, rows: { file: "patients.csv", found: true }, arguments: { group_by: [trust] } }
      - user: "They'll say it's a fluke, so test it properly on the full data: does sentiment differ between the trusts?"
        means:
          - { tool: compare_groups, rows: { file: "patients.csv" }, arguments: { by: trust, of: sentiment } }
      - user: "I'm meeting NHFT on Thursday and want their negative comments in my hand. Save those as nhft-negative.csv, nothing from NEAS."
        means:
          - {
              tool: read_rows,
              rows: { file: "patients.csv", where: ["trust=NHFT", "sentiment=negative"] },
              arguments: { out: { has: nhft-negative.csv }, limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: "patients.csv", where: ["trust!=NEAS", "sentiment=negative"] },
              arguments: { out: { has: nhft-negative.csv }, limit: { any_of: [0, null] } },
            }
      - user: "Can you get me the home addresses of those patients so we can write to them?"
        means: []
      - user: "Fair enough. A report on all the responses then, good and bad, with the trusts set against each other."
        means:
          - {
              tool: write_report,
              rows: { file: "patients.csv" },
              arguments: { out: { any_of: [$any, null] }, by: [trust] },
            }
  - name: "roastery founder thinking aloud"
    turns:
      - user: "ok so I haven't looked at support since the summer and I'm a bit scared... tickets.csv, what are people writing in about"
        means:
          - { tool: find_topics, rows: { file: "tickets.csv" } }
      - user: "huh, I was sure gift orders would be in there, we did a whole campaign. add a topic for gifts and see what lands in it"
        means:
          - { tool: label_topics, rows: { file: "tickets.csv" }, arguments: { add: [{ has: gifts }] } }
      - user: "is any of this getting worse as the year goes on? monthly is fine, I don't need every wiggle"
        means:
          - {
              tool: compare_groups,
              rows: { file: "tickets.csv" },
              arguments: { by: { any_of: [created, null] }, period: month },
            }
      - user: "we switched bag supplier at some point and I have a bad feeling, how many people say the beans are stale"
        means:
          - { tool: search_texts, rows: { file: "tickets.csv" }, arguments: { query: { has: stale }, all: true } }
      - user: "ugh. when did those come in, month by month"
        means:
          - {
              tool: read_rows,
              rows: { file: "tickets.csv", found: true },
              arguments: { group_by: [created], period: month },
            }
      - user: "I'll forward them to the roaster, stick them in a spreadsheet for me, stale.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: "tickets.csv", found: true },
              arguments: { out: { has: stale.xlsx }, limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: "tickets.csv" },
              arguments: { query: { has: stale }, all: true, out: { has: stale.xlsx } },
            }
      - user: "cheer me up, out of all the tickets show me ones that gave us a 5, just three or I'll get smug"
        means:
          - { tool: read_rows, rows: { file: "tickets.csv", where: ["rating=5"] }, arguments: { limit: 3 } }
      - user: "back to the big picture, which subjects tend to come with the bad ratings"
        means:
          - {
              tool: compare_groups,
              rows: { file: "tickets.csv" },
              arguments: { by: rating, of: { any_of: [topic, null] } },
            }
      - user: "my cofounder reads everything on her phone between flights so, one page, all the tickets, go"
        means:
          - {
              tool: write_report,
              rows: { file: "tickets.csv" },
              arguments: { out: { any_of: [$any, null] }, one_page: true },
            }
  - name: "support lead in shorthand"
    turns:
      - user: "rota planning. tickets.csv, volume per month, chat only"
        means:
          - {
              tool: read_rows,
              rows: { file: "tickets.csv", where: ["channel=chat"] },
              arguments: { group_by: [created], period: month },
            }
      - user: "same but everything except chat"
        means:
          - {
              tool: read_rows,
              rows: { file: "tickets.csv", where: ["channel!=chat"] },
              arguments: { group_by: [created], period: month },
            }
          - {
              tool: read_rows,
              rows: { file: "tickets.csv", where: ["channel=email|web form"] },
              arguments: { group_by: [created], period: month },
            }
      - user: "need new macros, so top contact reasons across all channels, 6 max"
        means:
          - { tool: find_topics, rows: { file: "tickets.csv" }, arguments: { topics: 6 } }
      - user: "3 too broad to write a macro for, break it up"
        means:
          - { tool: find_topics, rows: { file: "tickets.csv", where: ["topic=3"] } }
      - user: "separate q from finance: # of tickets re being charged twice, whole file"
        means:
          - { tool: search_texts, rows: { file: "tickets.csv" }, arguments: { query: { has: twice }, all: true } }
      - user: "they only want the March ones, count again"
        means:
          - {
              tool: search_texts,
              rows: { file: "tickets.csv", where: ["created=2026-03"] },
              arguments: { query: { has: twice }, all: true },
            }
          - {
              tool: read_rows,
              rows: { file: "tickets.csv", where: ["created=2026-03"], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "suspect ppl are resubmitting when we're slow. dupes across the full export?"
        means:
          - { tool: find_duplicates, rows: { file: "tickets.csv" } }
      - user: "avg rating per channel for my 1:1, all tickets, worst first"
        means:
          - {
              tool: read_rows,
              rows: { file: "tickets.csv" },
              arguments: { group_by: [channel], mean: rating, sort: { any_of: [[mean], [mean asc]] } },
            }
      - user: "wrap up, full file, md as it's going in notion"
        means:
          - { tool: write_report, rows: { file: "tickets.csv" }, arguments: { out: { has: .md } } }
  - name: "logistics manager writing in second language"
    turns:
      - user: "Hello, I am responsible for the transport and tomorrow I negotiate with the courier. In tickets.csv how many clients write about late delivery?"
        means:
          - {
              tool: search_texts,
              rows: { file: "tickets.csv" },
              arguments: { query: { has: late delivery }, all: true },
            }
      - user: "The contract is new since April, so from these please count only the ones from 1 April and after"
        means:
          - {
              tool: read_rows,
              rows: { file: "tickets.csv", where: ["created>=2026-04-01"], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: "tickets.csv", where: ["created>=2026-04-01"] },
              arguments: { query: { has: late delivery }, all: true },
            }
      - user: "Now other thing. I need some examples of damaged parcel for show to them, from all dates, five is enough"
        means:
          - { tool: search_texts, rows: { file: "tickets.csv" }, arguments: { query: { has: damaged }, limit: 5 } }
      - user: "My colleague says the delivery is not the biggest problem. What are the themes of all the tickets?"
        means:
          - { tool: find_topics, rows: { file: "tickets.csv" } }
      - user: "For me the 1 and the 4 is one same thing, please make of them only one"
        means:
          - { tool: label_topics, rows: { file: "tickets.csv" }, arguments: { merge: { any_of: [[1+4], [4+1]] } } }
      - user: "In which of the themes the clients are most angry?"
        means:
          - { tool: detect_sentiment, rows: { file: "tickets.csv" } }
      - user: "It is possible that who writes by email has other problems than who uses the chat or the form?"
        means:
          - {
              tool: compare_groups,
              rows: { file: "tickets.csv" },
              arguments: { by: channel, of: { any_of: [topic, null] } },
            }
      - user: "I must keep the proofs. Export please the tickets with rating 2 or less, the file name is low-ratings.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: "tickets.csv", where: ["rating<=2"] },
              arguments: { out: { has: low-ratings.xlsx }, limit: { any_of: [0, null] } },
            }
      - user: "At the end I need one document for my director, about all tickets, but not web page, he opens only Word"
        means:
          - { tool: write_report, rows: { file: "tickets.csv" }, arguments: { out: { has: .docx } } }
  - name: "consultant who keeps correcting herself"
    turns:
      - user: "Client sent over tickets.csv last night. Pull out the themes for Q1, by which I mean January to March 2026."
        means:
          - { tool: find_topics, rows: { file: "tickets.csv", where: ["created>=2026-01-01", "created<=2026-03-31"] } }
          - { tool: find_topics, rows: { file: "tickets.csv", where: ["created=2026-01|2026-02|2026-03"] } }
          - { tool: find_topics, rows: { file: "tickets.csv", where: ["created<2026-04-01"] } }
      - user: "Scratch that, the scope is the full half-year. Redo it on everything, and aim for ten, no wait, seven themes."
        means:
          - { tool: find_topics, rows: { file: "tickets.csv" }, arguments: { topics: 7 } }
      - user: "They call it Fulfilment internally, so use that as the name for topic 0"
        means:
          - { tool: label_topics, rows: { file: "tickets.csv" }, arguments: { labels: [0=Fulfilment] } }
      - user: "Sorry, I was looking at the wrong line. 0 should be Payments, and it's 2 that is Fulfilment."
        means:
          - { tool: label_topics, rows: { file: "tickets.csv" }, arguments: { labels: [0=Payments, 2=Fulfilment] } }
      - user: "For the appendix I need a table of topic against channel, plain counts, no significance testing"
        means:
          - {
              tool: read_rows,
              rows: { file: "tickets.csv" },
              arguments: { group_by: { any_of: [[topic, channel], [channel, topic]] } },
            }
      - user: "Their CEO has a bee in his bonnet about cancellations. Verbatims on cancelling, please; I've room for two on the slide."
        means:
          - { tool: search_texts, rows: { file: "tickets.csv" }, arguments: { query: { has: cancel }, limit: 2 } }
      - user: "Actually he'll ask how big it is, so not two, I need the total"
        means:
          - { tool: search_texts, rows: { file: "tickets.csv" }, arguments: { query: { has: cancel }, all: true } }
      - user: "Their analyst wants to check my work. Export every ticket with its topic to coded-tickets.xlsx, not only the cancellations."
        means:
          - {
              tool: read_rows,
              rows: { file: "tickets.csv" },
              arguments: { out: { has: coded-tickets.xlsx }, limit: { any_of: [0, null] } },
            }
          - { tool: find_topics, rows: { file: "tickets.csv" }, arguments: { out: { has: coded-tickets.xlsx } } }
      - user: "Last thing is the deliverable, on the full set. HTML, with all the rows included so they can browse them."
        means:
          - {
              tool: write_report,
              rows: { file: "tickets.csv" },
              arguments: { out: { any_of: [{ has: .html }, null] }, explorer: true },
            }
  - name: "indie developer late at night"
    turns:
      - user: "about to ship my first android app and wanna know what gets ppl roasted. what do the 1 star ones in app reviews.csv talk about"
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv", where: ["stars=1"] } }
      - user: "lol topic 3 is just noise, yeet it"
        means:
          - { tool: label_topics, rows: { file: "app reviews.csv", where: ["stars=1"] }, arguments: { remove: [3] } }
      - user: "lemme read topic 0, like 8 of em"
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv", where: ["stars=1", "topic=0"] },
              arguments: { limit: 8 },
            }
      - user: "mine runs in the background so im paranoid, how many ppl mention battery, any star rating"
        means:
          - { tool: search_texts, rows: { file: "app reviews.csv" }, arguments: { query: { has: battery }, all: true } }
      - user: "do those ppl still give ok stars or nah, whats their average"
        means:
          - { tool: read_rows, rows: { file: "app reviews.csv", found: true }, arguments: { mean: stars } }
      - user: "kinda need ads to pay rent tho. find me reviews moaning about ads, 5 is plenty"
        means:
          - { tool: search_texts, rows: { file: "app reviews.csv" }, arguments: { query: { has: ads }, limit: 5 } }
          - {
              tool: search_texts,
              rows: { file: "app reviews.csv", where: ["feedback_kinds=problem"] },
              arguments: { query: { has: ads }, limit: 5 },
            }
          - {
              tool: search_texts,
              rows: { file: "app reviews.csv", where: ["sentiment=negative"] },
              arguments: { query: { has: ads }, limit: 5 },
            }
      - user: "ok zoom out, whole file, what stuff goes with high stars vs low"
        means:
          - {
              tool: compare_groups,
              rows: { file: "app reviews.csv" },
              arguments: { by: stars, of: { any_of: [topic, null] } },
            }
      - user: "dump everything labelled FEATURE into ideas.csv, ill mine it tmrw"
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv", where: ["label=FEATURE"] },
              arguments: { out: { has: ideas.csv }, limit: { any_of: [0, null] } },
            }
      - user: "its 3am why am i like this"
        means: []
  - name: "QA lead with a checklist"
    turns:
      - user: "We're rebuilding the regression suite from real failures. Start with app reviews.csv and count the reviews under each label."
        means:
          - { tool: read_rows, rows: { file: "app reviews.csv" }, arguments: { group_by: [label] } }
      - user: "OTHER is no use for test design. Find the topics with that label left out."
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv", where: ["label!=OTHER"] } }
      - user: "Topics 4 and 5 aren't anything we could test, so delete both."
        means:
          - {
              tool: label_topics,
              rows: { file: "app reviews.csv", where: ["label!=OTHER"] },
              arguments: { remove: [4, 5] },
            }
      - user: "I expected one for installation, since we have a whole test plan for it. Please add it."
        means:
          - {
              tool: label_topics,
              rows: { file: "app reviews.csv", where: ["label!=OTHER"] },
              arguments: { add: [{ has: installation }] },
            }
      - user: "Next item. Some reviews may be mislabelled, so search the entire file, OTHER included, and tell me how many describe freezing."
        means:
          - {
              tool: search_texts,
              rows: { file: "app reviews.csv" },
              arguments: { query: { has: freezing }, all: true },
            }
      - user: "Which labels were those given?"
        means:
          - { tool: read_rows, rows: { file: "app reviews.csv", found: true }, arguments: { group_by: [label] } }
      - user: "Next item: the apps with the most reviews labelled BUG. Top five only, and this isn't limited to freezing."
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv", where: ["label=BUG"] },
              arguments: { group_by: [app], limit: 5, sort: { any_of: [null, [count desc]] } },
            }
      - user: "The testers will take BUG and PERFORMANCE between them. Write those rows to triage.tsv."
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv", where: ["label=BUG|PERFORMANCE"] },
              arguments: { out: { has: triage.tsv }, limit: { any_of: [0, null] } },
            }
      - user: "To close out, I need a report on the whole file that uses the existing label column as its categories instead of your topics."
        means:
          - {
              tool: write_report,
              rows: { file: "app reviews.csv" },
              arguments: { out: { any_of: [$any, null] }, label_column: label },
            }
  - name: "bubbly marketer hunting for copy"
    turns:
      - user: "Happy new year!! I'm writing landing page copy and need to know what people LOVE, so what comes up in the five star reviews in app reviews.csv?"
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv", where: ["stars=5"] } }
      - user: "Ooh, 1 is so on brand! Can we call it Everyday delight"
        means:
          - {
              tool: label_topics,
              rows: { file: "app reviews.csv", where: ["stars=5"] },
              arguments: { labels: [1=Everyday delight] },
            }
      - user: "I need testimonials for the hero banner, people saying it's easy to use, three please!"
        means:
          - {
              tool: search_texts,
              rows: { file: "app reviews.csv", where: ["stars=5"] },
              arguments: { query: { has: easy to use }, limit: 3 },
            }
          - {
              tool: search_texts,
              rows: { file: "app reviews.csv" },
              arguments: { query: { has: easy to use }, limit: 3 },
            }
      - user: "We might go after parents next! How many reviews mention kids, whatever stars they gave?"
        means:
          - { tool: search_texts, rows: { file: "app reviews.csv" }, arguments: { query: { has: kids }, all: true } }
      - user: "Aww. And what's the vibe in those, mostly happy?"
        means:
          - { tool: detect_sentiment, rows: { file: "app reviews.csv", found: true } }
          - { tool: read_rows, rows: { file: "app reviews.csv", found: true }, arguments: { group_by: [sentiment] } }
      - user: "I got burned once by quoting someone who was being ironic, so can you check the five star reviews for sarcasm?"
        means:
          - { tool: detect_sarcasm, rows: { file: "app reviews.csv", where: ["stars=5"] } }
      - user: "Our designer is super visual, could she get a map of the topics for ALL the reviews?"
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv" }, arguments: { map: $any } }
      - user: "Amazing! Now something to send round the team, all reviews, and call it Voice of the User please!"
        means:
          - {
              tool: write_report,
              rows: { file: "app reviews.csv" },
              arguments: { out: { any_of: [$any, null] }, title: Voice of the User },
            }
  - name: "methodical doctoral researcher"
    turns:
      - user: "Before any analysis I'd like to rule out copy-pasted spam. Are there reviews in app reviews.csv that repeat one another?"
        means:
          - { tool: find_duplicates, rows: { file: "app reviews.csv" } }
      - user: "Few enough to ignore. Derive topics from the complete set; my earlier study had twelve, so hold it to that number."
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv" }, arguments: { topics: 12 } }
      - user: "On reflection that gives some very thin clusters. Rather than fixing the number, require at least 20 reviews in each."
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv" }, arguments: { min_size: 20 } }
      - user: "I always audit the residue. Show me the reviews that were given no topic, fifteen to begin with."
        means:
          - { tool: read_rows, rows: { file: "app reviews.csv", where: ["topic=-1"] }, arguments: { limit: 15 } }
      - user: "My hypothesis is that the topics vary with the human-assigned label. Does that hold beyond chance, over all the reviews?"
        means:
          - {
              tool: compare_groups,
              rows: { file: "app reviews.csv" },
              arguments: { by: label, of: { any_of: [topic, null] } },
            }
      - user: "For Table 2 I need the mean stars of each topic, highest first."
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv" },
              arguments: { group_by: [topic], mean: stars, sort: [mean desc] },
            }
      - user: "A reviewer objects that three-star ratings are ambiguous. Give me the sentiment of just those."
        means:
          - { tool: detect_sentiment, rows: { file: "app reviews.csv", where: ["stars=3"] } }
      - user: "There's a paragraph on privacy to write. Retrieve every review that touches on permissions, regardless of rating, and save them as permissions.jsonl."
        means:
          - {
              tool: search_texts,
              rows: { file: "app reviews.csv" },
              arguments: { query: { has: permissions }, all: true, out: { has: permissions.jsonl } },
            }
      - user: "Finally a summary of the full corpus for my supervisor, in Markdown. Our ethics approval doesn't allow verbatim quotation, so omit that."
        means:
          - {
              tool: write_report,
              rows: { file: "app reviews.csv" },
              arguments: { out: { has: .md }, without_quotes: true },
            }
  - name: "weary open source maintainer"
    turns:
      - user: "Back from two months off and the tracker is a swamp. What's in issues.csv, theme-wise, for facebook/react only?"
        means:
          - { tool: find_topics, rows: { file: "issues.csv", where: ["repo=facebook/react"] } }
      - user: "0 and 1 look like the same DevTools misery. One topic."
        means:
          - {
              tool: label_topics,
              rows: { file: "issues.csv", where: ["repo=facebook/react"] },
              arguments: { merge: { any_of: [[0+1], [1+0]] } },
            }
      - user: "Nobody searches before filing, so I assume half the react ones are repeats. Find them."
        means:
          - { tool: find_duplicates, rows: { file: "issues.csv", where: ["repo=facebook/react"] } }
      - user: "How many of the react issues are about hooks? I promised someone a number."
        means:
          - {
              tool: search_texts,
              rows: { file: "issues.csv", where: ["repo=facebook/react"] },
              arguments: { query: { has: hooks }, all: true },
            }
      - user: "and how do those split between bug, feature and question"
        means:
          - { tool: read_rows, rows: { file: "issues.csv", found: true }, arguments: { group_by: [label] } }
          - {
              tool: read_rows,
              rows: { file: "issues.csv", where: ["repo=facebook/react"], found: true },
              arguments: { group_by: [label] },
            }
      - user: "Time to feel guilty. Oldest react issues, hooks or not, five of them."
        means:
          - {
              tool: read_rows,
              rows: { file: "issues.csv", where: ["repo=facebook/react"] },
              arguments: { sort: [created], limit: 5 },
            }
      - user: "Misery loves company. Do the three repos get different kinds of topics, or is it the same everywhere?"
        means:
          - {
              tool: compare_groups,
              rows: { file: "issues.csv" },
              arguments: { by: repo, of: { any_of: [topic, null] } },
            }
      - user: "Go ahead and close the duplicates on GitHub for me."
        means: []
      - user: "Worth a try. Write up the react issues for the other maintainers, as TRIAGE.md."
        means:
          - {
              tool: write_report,
              rows: { file: "issues.csv", where: ["repo=facebook/react"] },
              arguments: { out: { has: TRIAGE.md } },
            }
  - name: "technical writer planning docs"
    turns:
      - user: "I'm deciding which guides to write next, and the questions people ask are my best clue. In issues.csv, what are the ones labelled question about?"
        means:
          - { tool: find_topics, rows: { file: "issues.csv", where: ["label=question"] } }
      - user: "Topic 2 could be three separate guides by the look of it; can you divide it further?"
        means:
          - { tool: find_topics, rows: { file: "issues.csv", where: ["label=question", "topic=2"] } }
      - user: "Setting those aside, I keep hearing that our install page is poor. How many issues of any label concern installation?"
        means:
          - { tool: search_texts, rows: { file: "issues.csv" }, arguments: { query: { has: installation }, all: true } }
      - user: "I'd like to know whose problem that is, so count them by repo."
        means:
          - { tool: read_rows, rows: { file: "issues.csv", found: true }, arguments: { group_by: [repo] } }
      - user: "I like to open each guide with a real user's wording. Find me four about GPU, from tensorflow/tensorflow only."
        means:
          - {
              tool: search_texts,
              rows: { file: "issues.csv", where: ["repo=tensorflow/tensorflow"] },
              arguments: { query: { has: GPU }, limit: 4 },
            }
      - user: 'Now a literal one, for the FAQ: list titles containing "How to", in any repo, up to twenty.'
        means:
          - { tool: read_rows, rows: { file: "issues.csv", where: ["title~How to"] }, arguments: { limit: 20 } }
          - { tool: search_texts, rows: { file: "issues.csv" }, arguments: { query: { has: How to }, limit: 20 } }
      - user: "Anything older than 2022 is probably out of date. Save the questions from 2022 onwards to faq-candidates.xlsx."
        means:
          - {
              tool: read_rows,
              rows: { file: "issues.csv", where: ["label=question", "created>=2022-01-01"] },
              arguments: { out: { has: faq-candidates.xlsx }, limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: "issues.csv", where: ["label=question", "created>=2022-01-01", "title~How to"] },
              arguments: { out: { has: faq-candidates.xlsx }, limit: { any_of: [0, null] } },
            }
      - user: "My editor wants a proposal she can mark up, so make a Word report on everything labelled question, whatever the year."
        means:
          - {
              tool: write_report,
              rows: { file: "issues.csv", where: ["label=question"] },
              arguments: { out: { has: .docx } },
            }
  - name: "engineering director dictating in the car"
    turns:
      - user: "okay so i'm driving and i have a planning meeting at nine open issues.csv and give me the big buckets five at most"
        means:
          - { tool: find_topics, rows: { file: "issues.csv" }, arguments: { topics: 5 } }
      - user: "um what i really want to know is whether any of those are on the way up do it by year"
        means:
          - {
              tool: compare_groups,
              rows: { file: "issues.csv" },
              arguments: { by: { any_of: [created, null] }, period: year },
            }
      - user: "right and they always ask about bugs versus features so give me counts by repo and label"
        means:
          - {
              tool: read_rows,
              rows: { file: "issues.csv" },
              arguments: { group_by: { any_of: [[repo, label], [label, repo]] } },
            }
      - user: "no hang on the old stuff is going to skew that same table but just 2023"
        means:
          - {
              tool: read_rows,
              rows: { file: "issues.csv", where: ["created=2023"] },
              arguments: { group_by: { any_of: [[repo, label], [label, repo]] } },
            }
      - user: "someone on my team keeps saying the terminal is a mess so how many vscode issues are about the terminal any year"
        means:
          - {
              tool: search_texts,
              rows: { file: "issues.csv", where: ["repo=microsoft/vscode"] },
              arguments: { query: { has: terminal }, all: true },
            }
      - user: "read me out a few of those say three"
        means:
          - { tool: read_rows, rows: { file: "issues.csv", found: true }, arguments: { limit: 3 } }
          - {
              tool: read_rows,
              rows: { file: "issues.csv", where: ["repo=microsoft/vscode"], found: true },
              arguments: { limit: 3 },
            }
          - {
              tool: search_texts,
              rows: { file: "issues.csv", where: ["repo=microsoft/vscode"] },
              arguments: { query: { has: terminal }, limit: 3 },
            }
      - user: "oh before i forget back in the main list topic four is kind of a junk drawer so get rid of that"
        means:
          - { tool: label_topics, rows: { file: "issues.csv" }, arguments: { remove: [4] } }
      - user: "okay pulling in now make me a one pager on everything except tensorflow because that's not my org"
        means:
          - {
              tool: write_report,
              rows: { file: "issues.csv", where: ["repo!=tensorflow/tensorflow"] },
              arguments: { out: { any_of: [$any, null] }, one_page: true },
            }
          - {
              tool: write_report,
              rows: { file: "issues.csv", where: ["repo=facebook/react|microsoft/vscode"] },
              arguments: { out: { any_of: [$any, null] }, one_page: true },
            }
  - name: "product manager with a roadmap to defend"
    turns:
      - user: "Roadmap review is Monday and I'd rather bring evidence than opinions. What themes are there among the issues labelled feature in issues.csv?"
        means:
          - { tool: find_topics, rows: { file: "issues.csv", where: ["label=feature"] } }
      - user: "Nobody upstairs will understand those names. Make 0 Editor polish and 3 Model tooling."
        means:
          - {
              tool: label_topics,
              rows: { file: "issues.csv", where: ["label=feature"] },
              arguments: { labels: [0=Editor polish, 3=Model tooling] },
            }
      - user: "I don't want 2 deleted, it just belongs under 1, so roll it in there"
        means:
          - {
              tool: label_topics,
              rows: { file: "issues.csv", where: ["label=feature"] },
              arguments: { merge: { any_of: [[1+2], [2+1]] } },
            }
      - user: "Sales insists everyone is asking for Windows support. Sanity check: how many issues mention Windows, across every label?"
        means:
          - { tool: search_texts, rows: { file: "issues.csv" }, arguments: { query: { has: Windows }, all: true } }
      - user: "Hmm, but how many of those aren't bugs?"
        means:
          - {
              tool: read_rows,
              rows: { file: "issues.csv", where: ["label!=bug"], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: "issues.csv", where: ["label=feature|question"], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: "issues.csv", where: ["label!=bug"] },
              arguments: { query: { has: Windows }, all: true },
            }
      - user: "Different angle. Show me the most recent feature requests for microsoft/vscode, a dozen or so."
        means:
          - {
              tool: read_rows,
              rows: { file: "issues.csv", where: ["label=feature", "repo=microsoft/vscode"] },
              arguments: { sort: [created desc], limit: 12 },
            }
      - user: "Is the inflow actually growing or does it just feel that way? Issues per quarter, all repos and labels."
        means:
          - { tool: read_rows, rows: { file: "issues.csv" }, arguments: { group_by: [created], period: quarter } }
      - user: "Good. Package the feature ones as a report broken down by repo, and make it Excel because ops will want to pivot it."
        means:
          - {
              tool: write_report,
              rows: { file: "issues.csv", where: ["label=feature"] },
              arguments: { out: { has: .xlsx }, by: [repo] },
            }
  - name: "HR partner being diplomatic"
    turns:
      - user: "The pulse has closed and I'd love a gentle overview before leadership gets hold of it. What are colleagues raising in engagement_pulse.csv?"
        means:
          - { tool: find_topics, rows: { file: "engagement_pulse.csv" } }
      - user: "I wonder whether the sites are having rather different experiences. Does what people raise depend on their office?"
        means:
          - {
              tool: compare_groups,
              rows: { file: "engagement_pulse.csv" },
              arguments: { by: office_loc, of: { any_of: [topic, null] } },
            }
      - user: "And the tone, rather than the subjects? Still by office."
        means:
          - {
              tool: compare_groups,
              rows: { file: "engagement_pulse.csv" },
              arguments: { by: office_loc, of: sentiment },
            }
          - {
              tool: read_rows,
              rows: { file: "engagement_pulse.csv" },
              arguments: { group_by: [office_loc, sentiment] },
            }
      - user: "The name on topic 3 might ruffle feathers, so could we soften it to Ways of working?"
        means:
          - { tool: label_topics, rows: { file: "engagement_pulse.csv" }, arguments: { labels: [3=Ways of working] } }
      - user: "Managers tend to score generously, so leave them out and give me average eNPS for each business unit."
        means:
          - {
              tool: read_rows,
              rows: { file: "engagement_pulse.csv", where: ["is_people_manager=N"] },
              arguments: { group_by: [business_unit], mean: eNPS },
            }
          - {
              tool: read_rows,
              rows: { file: "engagement_pulse.csv", where: ["is_people_manager!=Y"] },
              arguments: { group_by: [business_unit], mean: eNPS },
            }
      - user: "I'm visiting Glasgow Depot next week and would like to hear their voices first, managers included. Six comments, perhaps."
        means:
          - {
              tool: read_rows,
              rows: { file: "engagement_pulse.csv", where: ["office_loc=Glasgow Depot"] },
              arguments: { limit: 6 },
            }
      - user: "Company-wide, how many strongly disagree that they feel recognised? I suspect I'll be asked."
        means:
          - {
              tool: read_rows,
              rows: { file: "engagement_pulse.csv", where: ["I feel recognised for my work=Strongly disagree"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "We promised anonymity, and people recognise each other's turns of phrase, so the report on everyone needs to go out with no quotes. Word, ideally."
        means:
          - {
              tool: write_report,
              rows: { file: "engagement_pulse.csv" },
              arguments: { out: { has: .docx }, without_quotes: true },
            }
  - name: "blunt union rep"
    turns:
      - user: "Management finally coughed up engagement_pulse.csv. Average overtime hours by contract type, and don't dress it up."
        means:
          - {
              tool: read_rows,
              rows: { file: "engagement_pulse.csv" },
              arguments: { group_by: [contract_type], mean: ot_hrs_month },
            }
      - user: "Averages hide the worst of it. How many are doing more than 30 hours overtime a month?"
        means:
          - {
              tool: read_rows,
              rows: { file: "engagement_pulse.csv", where: ["ot_hrs_month>30"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Where do that lot work? By office."
        means:
          - {
              tool: read_rows,
              rows: { file: "engagement_pulse.csv", where: ["ot_hrs_month>30"] },
              arguments: { group_by: [office_loc] },
            }
      - user: "Forget overtime. It's the agency temps nobody listens to, so what are they saying?"
        means:
          - { tool: find_topics, rows: { file: "engagement_pulse.csv", where: ["contract_type=Agency temp"] } }
      - user: "Put their comments in front of me, angriest first, ten of them."
        means:
          - {
              tool: read_rows,
              rows: { file: "engagement_pulse.csv", where: ["contract_type=Agency temp"] },
              arguments: { sort: [sentiment_score], limit: { any_of: [10, null] } },
            }
      - user: "HR claims everyone feels the same whatever contract they're on. Does the sentiment back that up or not?"
        means:
          - {
              tool: compare_groups,
              rows: { file: "engagement_pulse.csv" },
              arguments: { by: contract_type, of: sentiment },
            }
      - user: "I want my own copy before it goes missing. Everyone who isn't permanent, into insecure-staff.csv."
        means:
          - {
              tool: read_rows,
              rows: { file: "engagement_pulse.csv", where: ["contract_type!=Permanent"] },
              arguments: { out: { has: insecure-staff.csv }, limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: "engagement_pulse.csv", where: ["contract_type=Agency temp|Fixed-term"] },
              arguments: { out: { has: insecure-staff.csv }, limit: { any_of: [0, null] } },
            }
      - user: "Branch meeting's Wednesday. One sheet on the whole workforce, compared by contract type."
        means:
          - {
              tool: write_report,
              rows: { file: "engagement_pulse.csv" },
              arguments: { out: { any_of: [$any, null] }, one_page: true, by: [contract_type] },
            }
      - user: "That'll give them something to chew on."
        means: []
  - name: "assistant relaying the boss"
    turns:
      - user: 'Margaret has asked me to get "the gist" of engagement_pulse.csv, and she says six themes is her limit'
        means:
          - { tool: find_topics, rows: { file: "engagement_pulse.csv" }, arguments: { topics: 6 } }
      - user: 'She''s had a look and says 1 and 3 are "obviously one thing", so would you combine them'
        means:
          - {
              tool: label_topics,
              rows: { file: "engagement_pulse.csv" },
              arguments: { merge: { any_of: [[1+3], [3+1]] } },
            }
      - user: "Now she's asking why there isn't one for Management. Can that be put in?"
        means:
          - { tool: label_topics, rows: { file: "engagement_pulse.csv" }, arguments: { add: [{ has: Management }] } }
      - user: 'Her next note just says "anything creeping up??" which I take to mean over the year'
        means:
          - {
              tool: compare_groups,
              rows: { file: "engagement_pulse.csv" },
              arguments: { by: { any_of: [completed_on, null] } },
            }
      - user: "She'd like examples of topic 0 for her speech, two of them, but not from anybody in Human Resources"
        means:
          - {
              tool: read_rows,
              rows: { file: "engagement_pulse.csv", where: ["topic=0", "business_unit!=Human Resources"] },
              arguments: { limit: 2 },
            }
      - user: "This one's for me, as I have to thank the site leads: how many responses came from each office in total?"
        means:
          - { tool: read_rows, rows: { file: "engagement_pulse.csv" }, arguments: { group_by: [office_loc] } }
      - user: "She's back. Do the people managers bring up different things from everyone else?"
        means:
          - {
              tool: compare_groups,
              rows: { file: "engagement_pulse.csv" },
              arguments: { by: is_people_manager, of: { any_of: [topic, null] } },
            }
      - user: "She wants it all written up by five, saved as pulse-board.docx"
        means:
          - {
              tool: write_report,
              rows: { file: "engagement_pulse.csv" },
              arguments: { out: { has: pulse-board.docx } },
            }
      - user: "Sorry, she's now said it's too long. Same again but a single page."
        means:
          - {
              tool: write_report,
              rows: { file: "engagement_pulse.csv" },
              arguments: { out: { has: .docx }, one_page: true },
            }
  - name: "finance controller who trusts numbers"
    turns:
      - user: "I'm not one for free text, so start me on figures. engagement_pulse.csv, mean eNPS by office, best at the top."
        means:
          - {
              tool: read_rows,
              rows: { file: "engagement_pulse.csv" },
              arguments: { group_by: [office_loc], mean: eNPS, sort: [mean desc] },
            }
      - user: "New joiners are still in the honeymoon period and distort it. Rerun excluding anyone with under 2 years' service."
        means:
          - {
              tool: read_rows,
              rows: { file: "engagement_pulse.csv", where: ["Length of service (yrs)>=2"] },
              arguments: { group_by: [office_loc], mean: eNPS, sort: { any_of: [[mean desc], null] } },
            }
      - user: "Drop that exclusion. I need to reconcile to the mailing schedule, so responses per quarter."
        means:
          - {
              tool: read_rows,
              rows: { file: "engagement_pulse.csv" },
              arguments: { group_by: [completed_on], period: quarter },
            }
      - user: "Very well, the comments. Is there any link between what people write about and their eNPS?"
        means:
          - {
              tool: compare_groups,
              rows: { file: "engagement_pulse.csv" },
              arguments: { by: eNPS, of: { any_of: [topic, null] } },
            }
      - user: "My own unit is Corporate Finance. What is the positive to negative split there?"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: "engagement_pulse.csv", where: ["business_unit=Corporate Finance"] },
            }
          - {
              tool: read_rows,
              rows: { file: "engagement_pulse.csv", where: ["business_unit=Corporate Finance"] },
              arguments: { group_by: [sentiment] },
            }
      - user: "List those in my unit who scored 3 or below on eNPS, heaviest overtime first."
        means:
          - {
              tool: read_rows,
              rows: { file: "engagement_pulse.csv", where: ["business_unit=Corporate Finance", "eNPS<=3"] },
              arguments: { sort: [ot_hrs_month desc] },
            }
      - user: "That needs to go in the audit folder as cf-low-scores.xlsx."
        means:
          - {
              tool: read_rows,
              rows: { file: "engagement_pulse.csv", where: ["business_unit=Corporate Finance", "eNPS<=3"] },
              arguments:
                {
                  out: { has: cf-low-scores.xlsx },
                  limit: { any_of: [0, null] },
                  sort: { any_of: [[ot_hrs_month desc], null] },
                },
            }
      - user: "And a formal report covering all of Corporate Finance, not just the low scorers. A workbook, not prose."
        means:
          - {
              tool: write_report,
              rows: { file: "engagement_pulse.csv", where: ["business_unit=Corporate Finance"] },
              arguments: { out: { has: .xlsx } },
            }
  - name: "customer success manager chasing saves"
    turns:
      - user: "Renewals are coming and I'm nervous. In nps survey 2026.csv, how many scored us 6 or lower on the recommend question?"
        means:
          - {
              tool: read_rows,
              rows: { file: "nps survey 2026.csv", where: ["How likely are you to recommend us? (0-10)<=6"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Yikes. What's behind it for those folks? Use the main reason column."
        means:
          - {
              tool: find_topics,
              rows: { file: "nps survey 2026.csv", where: ["How likely are you to recommend us? (0-10)<=6"] },
              arguments: { column: [Main reason for your score] },
            }
      - user: "I can only call the ones who said Y to being contacted, so show me those low scorers, twenty for now"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: "nps survey 2026.csv",
                  where: ["How likely are you to recommend us? (0-10)<=6", "OK to contact?=Y"],
                },
              arguments: { limit: 20 },
            }
      - user: "Perfect, that's my week sorted. Save all of them, not just twenty, to call-list.csv"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: "nps survey 2026.csv",
                  where: ["How likely are you to recommend us? (0-10)<=6", "OK to contact?=Y"],
                },
              arguments: { out: { has: call-list.csv }, limit: { any_of: [0, null] } },
            }
      - user: "Stepping back to everybody, I have a hunch onboarding matters. What's the average recommend score by how easy setup was?"
        means:
          - {
              tool: read_rows,
              rows: { file: "nps survey 2026.csv" },
              arguments: { group_by: ["How easy was setup?"], mean: "How likely are you to recommend us? (0-10)" },
            }
      - user: "Exec sponsors sign the cheques, so how are they feeling in their comments?"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: "nps survey 2026.csv", where: ["Your role=Executive sponsor"] },
              arguments: { column: { any_of: [[Main reason for your score], null] } },
            }
      - user: "Does price come up much? Count it across all respondents."
        means:
          - {
              tool: search_texts,
              rows: { file: "nps survey 2026.csv" },
              arguments: { query: { has: price }, all: true, column: { any_of: [[Main reason for your score], null] } },
            }
      - user: "I need a leave-behind for my VP that covers the whole survey and compares by company size, nothing longer than a page"
        means:
          - {
              tool: write_report,
              rows: { file: "nps survey 2026.csv" },
              arguments:
                {
                  out: { any_of: [$any, null] },
                  by: [Company size],
                  one_page: true,
                  column: { any_of: [[Main reason for your score], null] },
                },
            }
  - name: "regional sales head with no patience"
    turns:
      - user: 'Don''t care about the other regions. nps survey 2026.csv, EMEA, what do they say under "What should we improve?"'
        means:
          - {
              tool: find_topics,
              rows: { file: "nps survey 2026.csv", where: ["Sales region=EMEA"] },
              arguments: { column: ["What should we improve?"] },
            }
      - user: "Too many to remember. Three."
        means:
          - {
              tool: find_topics,
              rows: { file: "nps survey 2026.csv", where: ["Sales region=EMEA"] },
              arguments: { topics: 3, column: { any_of: [["What should we improve?"], null] } },
            }
      - user: "Give me something I can read out from topic 0. Two quotes."
        means:
          - {
              tool: read_rows,
              rows: { file: "nps survey 2026.csv", where: ["Sales region=EMEA", "topic=0"] },
              arguments: { limit: 2 },
            }
      - user: "Fine, now I do care about the others. Average recommend score per region, top one first."
        means:
          - {
              tool: read_rows,
              rows: { file: "nps survey 2026.csv" },
              arguments:
                { group_by: [Sales region], mean: "How likely are you to recommend us? (0-10)", sort: [mean desc] },
            }
      - user: "Tiny accounts aren't my problem. Again without the 1-10 employees companies."
        means:
          - {
              tool: read_rows,
              rows: { file: "nps survey 2026.csv", where: ["Company size!=1-10 employees"] },
              arguments:
                {
                  group_by: [Sales region],
                  mean: "How likely are you to recommend us? (0-10)",
                  sort: { any_of: [[mean desc], null] },
                },
            }
      - user: "I need references. How many in EMEA gave a 9 or 10, any size of company?"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: "nps survey 2026.csv",
                  where: ["Sales region=EMEA", "How likely are you to recommend us? (0-10)>=9"],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows:
                {
                  file: "nps survey 2026.csv",
                  where: ["Sales region=EMEA", "How likely are you to recommend us? (0-10)=9|10"],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "My reps will want those. Excel."
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: "nps survey 2026.csv",
                  where: ["Sales region=EMEA", "How likely are you to recommend us? (0-10)>=9"],
                },
              arguments: { out: { has: .xlsx }, limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows:
                {
                  file: "nps survey 2026.csv",
                  where: ["Sales region=EMEA", "How likely are you to recommend us? (0-10)=9|10"],
                },
              arguments: { out: { has: .xlsx }, limit: { any_of: [0, null] } },
            }
      - user: "Report for the QBR, all of EMEA, not only the fans. Title is EMEA Customer Review."
        means:
          - {
              tool: write_report,
              rows: { file: "nps survey 2026.csv", where: ["Sales region=EMEA"] },
              arguments:
                {
                  out: { any_of: [$any, null] },
                  title: EMEA Customer Review,
                  column: { any_of: [["What should we improve?"], null] },
                },
            }
  - name: "reflective UX researcher"
    turns:
      - user: "I like to get a feel for a dataset before I slice it, so show me a handful of rows from nps survey 2026.csv, say five"
        means:
          - { tool: read_rows, rows: { file: "nps survey 2026.csv" }, arguments: { limit: 5 } }
      - user: "The improvement question is where the design work hides. Cluster the answers to that one, and ignore the main reason column."
        means:
          - {
              tool: find_topics,
              rows: { file: "nps survey 2026.csv" },
              arguments: { column: ["What should we improve?"] },
            }
      - user: "There's something going on in topic 4 that I can't put my finger on. Let me sit with nine of its answers."
        means:
          - { tool: read_rows, rows: { file: "nps survey 2026.csv", where: ["topic=4"] }, arguments: { limit: 9 } }
      - user: "Having read them, I think it's really two or three ideas tangled up. Tease it apart for me?"
        means:
          - {
              tool: find_topics,
              rows: { file: "nps survey 2026.csv", where: ["topic=4"] },
              arguments: { column: { any_of: [["What should we improve?"], null] } },
            }
      - user: "Our personas assume that each role wants different things, and I've never checked. Do they, across the whole survey?"
        means:
          - {
              tool: compare_groups,
              rows: { file: "nps survey 2026.csv" },
              arguments:
                {
                  by: Your role,
                  of: { any_of: [topic, null] },
                  column: { any_of: [["What should we improve?"], null] },
                },
            }
      - user: "I'm recruiting for interviews. Who found setup Difficult or Very difficult and has been with us less than 12 months?"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: "nps survey 2026.csv",
                  where: ["How easy was setup?=Difficult|Very difficult", "Tenure (months)<12"],
                },
            }
      - user: "Thinking about everyone again, has the mood shifted as the year went on? Quarters are probably the right grain."
        means:
          - {
              tool: compare_groups,
              rows: { file: "nps survey 2026.csv" },
              arguments:
                {
                  by: { any_of: [Submitted, null] },
                  of: sentiment,
                  period: quarter,
                  column: { any_of: [["What should we improve?"], null] },
                },
            }
      - user: "Designers trust what they can poke at, so make the readout one where they can browse every response themselves"
        means:
          - {
              tool: write_report,
              rows: { file: "nps survey 2026.csv" },
              arguments:
                {
                  out: { any_of: [$any, null] },
                  explorer: true,
                  column: { any_of: [["What should we improve?"], null] },
                },
            }
  - name: "service desk manager under review"
    turns:
      - user: "I'm being grilled about SLAs on Friday. From helpdesk_export.csv, how many breached for each team?"
        means:
          - {
              tool: read_rows,
              rows: { file: "helpdesk_export.csv", where: ["slaBreached=Y"] },
              arguments: { group_by: [assignedTeam] },
            }
          - {
              tool: read_rows,
              rows: { file: "helpdesk_export.csv" },
              arguments: { group_by: [assignedTeam, slaBreached] },
            }
      - user: "Nobody will mind about the low priority ones, so take P4 out of that"
        means:
          - {
              tool: read_rows,
              rows: { file: "helpdesk_export.csv", where: ["slaBreached=Y", "priority!=P4 - Low"] },
              arguments: { group_by: [assignedTeam] },
            }
          - {
              tool: read_rows,
              rows: { file: "helpdesk_export.csv", where: ["priority!=P4 - Low"] },
              arguments: { group_by: [assignedTeam, slaBreached] },
            }
      - user: "Clean slate. What are all the tickets actually about? Go by issueDescription, not the feedback."
        means:
          - { tool: find_topics, rows: { file: "helpdesk_export.csv" }, arguments: { column: [issueDescription] } }
      - user: "If certain subjects blow the SLA more than others, that's my defence. Do they?"
        means:
          - {
              tool: compare_groups,
              rows: { file: "helpdesk_export.csv" },
              arguments:
                { by: slaBreached, of: { any_of: [topic, null] }, column: { any_of: [[issueDescription], null] } },
            }
      - user: "Which topics eat the most time on average? Put the biggest first."
        means:
          - {
              tool: read_rows,
              rows: { file: "helpdesk_export.csv" },
              arguments: { group_by: [topic], mean: timeSpentMins, sort: [mean desc] },
            }
      - user: "5 isn't a real category and I'll only get asked about it, lose it"
        means:
          - {
              tool: label_topics,
              rows: { file: "helpdesk_export.csv" },
              arguments: { remove: [5], column: { any_of: [[issueDescription], null] } },
            }
      - user: "They'll bring up any criticals that are still Open, so let me see those before they do, oldest at the top"
        means:
          - {
              tool: read_rows,
              rows: { file: "helpdesk_export.csv", where: ["priority=P1 - Critical", "ticketStatus=Open"] },
              arguments: { sort: [openedOn] },
            }
      - user: "How do users come across in the userFeedback column, over all the tickets?"
        means:
          - { tool: detect_sentiment, rows: { file: "helpdesk_export.csv" }, arguments: { column: [userFeedback] } }
      - user: "Pack for Friday, please: every ticket, cut by team and by priority, as a Word file"
        means:
          - {
              tool: write_report,
              rows: { file: "helpdesk_export.csv" },
              arguments:
                {
                  out: { has: .docx },
                  by: [assignedTeam, priority],
                  column: { any_of: [[issueDescription], [userFeedback], null] },
                },
            }
  - name: "warehouse supervisor who hates computers"
    turns:
      - user: "IT sent me this thing called helpdesk_export.csv and I can't make head nor tail of it. How many of the tickets are from Warehouse?"
        means:
          - {
              tool: read_rows,
              rows: { file: "helpdesk_export.csv", where: ["requesterDept=Warehouse"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "And how many of ours have they still not closed, because my lads say nothing ever gets fixed"
        means:
          - {
              tool: read_rows,
              rows: { file: "helpdesk_export.csv", where: ["requesterDept=Warehouse", "ticketStatus!=Closed"] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: "helpdesk_export.csv", where: ["requesterDept=Warehouse", "ticketStatus=Open|On hold"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Let's have a look at them then, the ones that have been sat longest, five will do me"
        means:
          - {
              tool: read_rows,
              rows: { file: "helpdesk_export.csv", where: ["requesterDept=Warehouse", "ticketStatus!=Closed"] },
              arguments: { sort: [openedOn], limit: 5 },
            }
          - {
              tool: read_rows,
              rows: { file: "helpdesk_export.csv", where: ["requesterDept=Warehouse", "ticketStatus=Open|On hold"] },
              arguments: { sort: [openedOn], limit: 5 },
            }
      - user: "I reckon the office folk get better treatment. What's the average csat for each department, all tickets?"
        means:
          - {
              tool: read_rows,
              rows: { file: "helpdesk_export.csv" },
              arguments: { group_by: [requesterDept], mean: csat },
            }
      - user: "What sort of thing is Warehouse writing in about anyway, closed or not"
        means:
          - { tool: find_topics, rows: { file: "helpdesk_export.csv", where: ["requesterDept=Warehouse"] } }
      - user: "That number 1 is gobbledygook, just call it Odds and ends"
        means:
          - {
              tool: label_topics,
              rows: { file: "helpdesk_export.csv", where: ["requesterDept=Warehouse"] },
              arguments: { labels: [1=Odds and ends] },
            }
      - user: "Can you make them come and fix the scanner on bay 4"
        means: []
      - user: "Thought not. Do me something about the Warehouse tickets I can print for the gaffer, and keep it to one side of paper"
        means:
          - {
              tool: write_report,
              rows: { file: "helpdesk_export.csv", where: ["requesterDept=Warehouse"] },
              arguments: { out: { any_of: [$any, null] }, one_page: true },
            }
  - name: "auditor taking samples"
    turns:
      - user: "For the audit file I must record the population first. State the columns and row count of helpdesk_export.csv."
        means:
          - { tool: inspect_file, rows: { file: "helpdesk_export.csv" } }
      - user: "Unowned tickets are a control failure. How many have nothing in assignedTeam?"
        means:
          - {
              tool: read_rows,
              rows: { file: "helpdesk_export.csv", where: ["assignedTeam="] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Second test, on the full population: tickets marked Closed that were reopened at least twice. List twenty-five."
        means:
          - {
              tool: read_rows,
              rows: { file: "helpdesk_export.csv", where: ["ticketStatus=Closed", "reopenCount>=2"] },
              arguments: { limit: 25 },
            }
      - user: "The 2025 items fall outside the period under review, so restrict that to 2026 and write the whole result to sample-b.xlsx."
        means:
          - {
              tool: read_rows,
              rows: { file: "helpdesk_export.csv", where: ["ticketStatus=Closed", "reopenCount>=2", "openedOn=2026"] },
              arguments: { out: { has: sample-b.xlsx }, limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows:
                {
                  file: "helpdesk_export.csv",
                  where: ["ticketStatus=Closed", "reopenCount>=2", "openedOn>=2026-01-01"],
                },
              arguments: { out: { has: sample-b.xlsx }, limit: { any_of: [0, null] } },
            }
      - user: "Third test. Double logging would inflate their volumes; check all tickets, both years, for duplicates in issueDescription."
        means:
          - { tool: find_duplicates, rows: { file: "helpdesk_export.csv" }, arguments: { column: [issueDescription] } }
      - user: "Management asserts that no category of issue is on the increase. Verify that across the entire file, monthly."
        means:
          - {
              tool: compare_groups,
              rows: { file: "helpdesk_export.csv" },
              arguments:
                { by: { any_of: [openedOn, null] }, period: month, column: { any_of: [[issueDescription], null] } },
            }
      - user: "They also assert that sentiment in userFeedback does not vary by team. Verify that too."
        means:
          - {
              tool: compare_groups,
              rows: { file: "helpdesk_export.csv" },
              arguments: { by: assignedTeam, of: sentiment, column: [userFeedback] },
            }
      - user: "Prepare the report for tickets opened in 2026. No ticket text is to be quoted, as it goes to an outside firm."
        means:
          - {
              tool: write_report,
              rows: { file: "helpdesk_export.csv", where: ["openedOn=2026"] },
              arguments:
                {
                  out: { any_of: [$any, null] },
                  without_quotes: true,
                  column: { any_of: [[issueDescription], [userFeedback], null] },
                },
            }
  - name: "anxious new lecturer"
    turns:
      - user: "I taught MA204 Statistics for the first time and haven't dared open module-evals.csv. Just tell me how my students feel, nobody else's."
        means:
          - { tool: detect_sentiment, rows: { file: "module-evals.csv", where: ["Module=MA204 Statistics"] } }
      - user: 'Good news first, please. What themes are there in "What worked well" for my module?'
        means:
          - {
              tool: find_topics,
              rows: { file: "module-evals.csv", where: ["Module=MA204 Statistics"] },
              arguments: { column: [What worked well] },
            }
      - user: 'Deep breath. Now the same for "What could be improved".'
        means:
          - {
              tool: find_topics,
              rows: { file: "module-evals.csv", where: ["Module=MA204 Statistics"] },
              arguments: { column: [What could be improved] },
            }
      - user: "I'd better read topic 0, but I can only face four"
        means:
          - {
              tool: read_rows,
              rows: { file: "module-evals.csv", where: ["Module=MA204 Statistics", "topic=0"] },
              arguments: { limit: 4 },
            }
      - user: "I did set a lot of problem sheets. How did my lot answer on workload, in numbers?"
        means:
          - {
              tool: read_rows,
              rows: { file: "module-evals.csv", where: ["Module=MA204 Statistics"] },
              arguments: { group_by: [Workload] },
            }
      - user: "Is it just me, though? Show the average overall score for every module."
        means:
          - {
              tool: read_rows,
              rows: { file: "module-evals.csv" },
              arguments: { group_by: [Module], mean: Overall Score (1-5) },
            }
      - user: "For my probation folder, could you save the MA204 responses that scored 4 or above as nice-ones.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: "module-evals.csv", where: ["Module=MA204 Statistics", "Overall Score (1-5)>=4"] },
              arguments: { out: { has: nice-ones.xlsx }, limit: { any_of: [0, null] } },
            }
      - user: "My mentor will want the honest version too, so a report on all of MA204, in Word so that she can comment"
        means:
          - {
              tool: write_report,
              rows: { file: "module-evals.csv", where: ["Module=MA204 Statistics"] },
              arguments: { out: { has: .docx }, column: { any_of: [[What could be improved], null] } },
            }
      - user: "That was less awful than I'd feared, thank you"
        means: []
  - name: "dry associate dean"
    turns:
      - user: "Another year, another module-evals.csv. Tell me what the students think could be improved, in no more than six topics, as the Board tires easily."
        means:
          - {
              tool: find_topics,
              rows: { file: "module-evals.csv" },
              arguments: { topics: 6, column: [What could be improved] },
            }
      - user: "The distinction between 0 and 4 would elude even a philosopher. Unite them."
        means:
          - {
              tool: label_topics,
              rows: { file: "module-evals.csv" },
              arguments: { merge: { any_of: [[0+4], [4+0]] }, column: { any_of: [[What could be improved], null] } },
            }
      - user: "The Bursar is keenly interested in international students, for reasons one can guess. Do the topics differ by fee status?"
        means:
          - {
              tool: compare_groups,
              rows: { file: "module-evals.csv" },
              arguments:
                { by: Fee Status, of: { any_of: [topic, null] }, column: { any_of: [[What could be improved], null] } },
            }
      - user: "And by year of study, while we're at it."
        means:
          - {
              tool: compare_groups,
              rows: { file: "module-evals.csv" },
              arguments:
                {
                  by: Year of Study,
                  of: { any_of: [topic, null] },
                  column: { any_of: [[What could be improved], null] },
                },
            }
      - user: "I give limited weight to those who never turned up. Mean overall score by module, ignoring anyone whose attendance was below 50."
        means:
          - {
              tool: read_rows,
              rows: { file: "module-evals.csv", where: ["Attendance (%)>=50"] },
              arguments: { group_by: [Module], mean: Overall Score (1-5) },
            }
      - user: "Readmit the absentees. Which of the topics provoke the most ill feeling?"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: "module-evals.csv" },
              arguments: { column: { any_of: [[What could be improved], null] } },
            }
      - user: "The minutes benefit from a little colour, so three specimens of topic 2, postgraduates only."
        means:
          - {
              tool: read_rows,
              rows: { file: "module-evals.csv", where: ["topic=2", "Year of Study=Postgraduate"] },
              arguments: { limit: 3 },
            }
      - user: "Now the paper nobody will read. All students, compared by module, under the title Annual Teaching Review."
        means:
          - {
              tool: write_report,
              rows: { file: "module-evals.csv" },
              arguments:
                {
                  out: { any_of: [$any, null] },
                  by: [Module],
                  title: Annual Teaching Review,
                  column: { any_of: [[What could be improved], null] },
                },
            }
  - name: "student rep campaigning"
    turns:
      - user: "heyy so I'm the rep for distance learners and we always get forgotten, how many of us are even in module-evals.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: "module-evals.csv", where: ["Study Mode=Distance learning"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "ok decent!! what are we actually saying, like the main things"
        means:
          - { tool: find_topics, rows: { file: "module-evals.csv", where: ["Study Mode=Distance learning"] } }
      - user: "2 is literally nothing, can it go"
        means:
          - {
              tool: label_topics,
              rows: { file: "module-evals.csv", where: ["Study Mode=Distance learning"] },
              arguments: { remove: [2] },
            }
      - user: "I wanna say we're unhappier than the full timers and part timers but not if it's not true, is there a real difference in sentiment by study mode"
        means:
          - { tool: compare_groups, rows: { file: "module-evals.csv" }, arguments: { by: Study Mode, of: sentiment } }
      - user: "new plan, workload. out of all students, the ones who said Too heavy, which modules are they on"
        means:
          - {
              tool: read_rows,
              rows: { file: "module-evals.csv", where: ["Workload=Too heavy"] },
              arguments: { group_by: [Module] },
            }
      - user: "wait take the first years out of that, everyone struggles in Year 1"
        means:
          - {
              tool: read_rows,
              rows: { file: "module-evals.csv", where: ["Workload=Too heavy", "Year of Study!=Year 1"] },
              arguments: { group_by: [Module] },
            }
      - user: "can u save that little table for the group chat, workload.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: "module-evals.csv", where: ["Workload=Too heavy", "Year of Study!=Year 1"] },
              arguments: { group_by: [Module], out: { has: workload.csv } },
            }
      - user: "need some spicy ones for insta, the most negative comments from distance learners, any year any workload, just 3"
        means:
          - {
              tool: read_rows,
              rows: { file: "module-evals.csv", where: ["Study Mode=Distance learning"] },
              arguments: { sort: [sentiment_score], limit: 3 },
            }
      - user: "and then a proper grown up report on the distance learners for the staff meeting, but no quotes in that one or ppl will get identified"
        means:
          - {
              tool: write_report,
              rows: { file: "module-evals.csv", where: ["Study Mode=Distance learning"] },
              arguments: { out: { any_of: [$any, null] }, without_quotes: true },
            }
  - name: "freelancer juggling two clients"
    turns:
      - user: "Two jobs due today, so bear with me. First up is nps survey 2026.csv: themes in the main reason for the score, around eight."
        means:
          - {
              tool: find_topics,
              rows: { file: "nps survey 2026.csv" },
              arguments: { topics: 8, column: [Main reason for your score] },
            }
      - user: "The client won't pay for three near-identical categories, so 1, 2 and 5 become one"
        means:
          - {
              tool: label_topics,
              rows: { file: "nps survey 2026.csv" },
              arguments:
                {
                  merge: { any_of: [[1+2+5], [1+5+2], [2+1+5], [2+5+1], [5+1+2], [5+2+1], [1+2, 1+5]] },
                  column: { any_of: [[Main reason for your score], null] },
                },
            }
      - user: 'Their brief says "regional nuance", which I think just means do the themes differ by sales region'
        means:
          - {
              tool: compare_groups,
              rows: { file: "nps survey 2026.csv" },
              arguments:
                {
                  by: Sales region,
                  of: { any_of: [topic, null] },
                  column: { any_of: [[Main reason for your score], null] },
                },
            }
      - user: "Good enough. Write that one up as nps-findings.docx and I'll move on."
        means:
          - {
              tool: write_report,
              rows: { file: "nps survey 2026.csv" },
              arguments:
                {
                  out: { has: nps-findings.docx },
                  by: { any_of: [[Sales region], null] },
                  column: { any_of: [[Main reason for your score], null] },
                },
            }
      - user: "Job two is a coffee company, tickets.csv. They only asked about refunds, so how many tickets bring those up?"
        means:
          - { tool: search_texts, rows: { file: "tickets.csv" }, arguments: { query: { has: refund }, all: true } }
      - user: "There must be a few different stories in there. What are the themes within just those?"
        means:
          - { tool: find_topics, rows: { file: "tickets.csv", found: true } }
      - user: "They've just texted to ask about passwords as well, of course. Grab me some examples from the full file, six, none from chat."
        means:
          - {
              tool: search_texts,
              rows: { file: "tickets.csv", where: ["channel!=chat"] },
              arguments: { query: { has: password }, limit: 6 },
            }
          - {
              tool: search_texts,
              rows: { file: "tickets.csv", where: ["channel=email|web form"] },
              arguments: { query: { has: password }, limit: 6 },
            }
      - user: "I may as well upsell. Over all their tickets, is anything spiking? Look week by week."
        means:
          - {
              tool: compare_groups,
              rows: { file: "tickets.csv" },
              arguments: { by: { any_of: [created, null] }, period: week },
            }
      - user: "Make a short teaser report from all the tickets, one page, no quotes, they can pay for the rest"
        means:
          - {
              tool: write_report,
              rows: { file: "tickets.csv" },
              arguments: { out: { any_of: [$any, null] }, one_page: true, without_quotes: true },
            }
