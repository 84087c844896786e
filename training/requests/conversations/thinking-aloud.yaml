# Model-written and model-labelled, from the tools' schemas and the files alone.
conversations:
  - name: "fresh five roastery owner back from leave"
    turns:
      - user: "I've been off for a fortnight with my back and I'm frankly dreading this, but could you go through tickets.csv and give me the lie of the land as to what folk have been writing in about?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "Well, that could have been worse. Let me have a look at half a dozen out of topic 2, so I know it is what it says on the tin."
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: ["topic=2"] }, arguments: { limit: 6 } }
      - user: "To my eye 2 and 4 are six of one and half a dozen of the other, so let's have them as a single topic."
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { merge: { any_of: [["2+4"], ["4+2"]] } } }
      - user: "Is any of this on the up, or has it all been ticking along at the same level?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: { any_of: [created, null] }, of: { any_of: [topic, null] } },
            }
      - user: "My brother does the roasting and he swears blind nobody has ever said it tastes burnt. How many have?"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: burnt }, all: true } }
      - user: "Pick me out three of them that I can wave under his nose."
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { limit: 3 } }
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: burnt }, limit: 3 } }
      - user: "Leaving him aside, what's the average rating on each channel, over all the tickets?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [channel], mean: rating } }
      - user: "That'll do me. Put the whole lot in a Word document, as my accountant won't open anything else."
        means:
          - { tool: write_report, rows: { file: tickets.csv }, arguments: { out: { has: ".docx" } } }
  - name: "fresh five night shift fragments"
    turns:
      - user: "patients.csv. cols?"
        means:
          - { tool: inspect_file, rows: { file: patients.csv } }
      - user: "n per trust"
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [trust] } }
      - user: "NEAS only, themes"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: ["trust=NEAS"] } }
      - user: "0 -> Crew kindness"
        means:
          - {
              tool: label_topics,
              rows: { file: patients.csv, where: ["trust=NEAS"] },
              arguments: { labels: ["0=Crew kindness"] },
            }
      - user: "3: noise. kill"
        means:
          - { tool: label_topics, rows: { file: patients.csv, where: ["trust=NEAS"] }, arguments: { remove: [3] } }
      - user: "mood per topic"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, where: ["trust=NEAS"] } }
      - user: "other trust now, themes"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: ["trust=NHFT"] } }
          - { tool: find_topics, rows: { file: patients.csv, where: ["trust!=NEAS"] } }
      - user: "both trusts again. waiting times, count"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: wait }, all: true } }
      - user: "-> waits.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, found: true },
              arguments: { out: { has: waits.xlsx }, limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: wait }, all: true, out: { has: waits.xlsx } },
            }
  - name: "fresh five indie developer scouting rivals"
    turns:
      - user: "ok so I'm building my first android app and I figured I'd learn from other people's mistakes, so what actually ticks people off in app reviews.csv"
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv", where: ["feedback_kinds=problem"] } }
          - { tool: find_topics, rows: { file: "app reviews.csv", where: ["sentiment=negative"] } }
      - user: "huh. I was planning to live off ads lol, so out of ALL the reviews how many bring up ads"
        means:
          - { tool: search_texts, rows: { file: "app reviews.csv" }, arguments: { query: { has: ads }, all: true } }
      - user: "and what kinda stars do those people hand out"
        means:
          - { tool: read_rows, rows: { file: "app reviews.csv", found: true }, arguments: { group_by: [stars] } }
          - { tool: read_rows, rows: { file: "app reviews.csv", found: true }, arguments: { mean: stars } }
      - user: "wait, somebody gave 5 stars anyway?? lemme see those"
        means:
          - { tool: read_rows, rows: { file: "app reviews.csv", where: ["stars=5"], found: true } }
      - user: "different thing, my app is gonna run gps all day so dig up whatever people say about battery drain"
        means:
          - {
              tool: search_texts,
              rows: { file: "app reviews.csv" },
              arguments: { query: { has: battery }, all: { any_of: [true, null] } },
            }
      - user: "which apps are those about"
        means:
          - { tool: read_rows, rows: { file: "app reviews.csv", found: true }, arguments: { group_by: [app] } }
      - user: "ok enough doom. what do the five star crowd talk about, whole file"
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv", where: ["stars=5"] } }
      - user: "could you just build the app for me too"
        means: []
      - user: "fine lol. one pager on the entire file for my cofounder, he doesn't read"
        means:
          - {
              tool: write_report,
              rows: { file: "app reviews.csv" },
              arguments: { out: { any_of: [$any, null] }, one_page: true },
            }
  - name: "fresh five maintainer triage"
    turns:
      - user: "issues.csv: repo x label counts"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv },
              arguments: { group_by: { any_of: [[repo, label], [label, repo]] } },
            }
      - user: "cluster the react ones"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: ["repo=facebook/react"] } }
      - user: "s/topic 1/DevTools/"
        means:
          - {
              tool: label_topics,
              rows: { file: issues.csv, where: ["repo=facebook/react"] },
              arguments: { labels: ["1=DevTools"] },
            }
      - user: "need a Hooks bucket too, add it"
        means:
          - {
              tool: label_topics,
              rows: { file: issues.csv, where: ["repo=facebook/react"] },
              arguments: { add: [{ has: Hooks }] },
            }
      - user: "any dupes in react?"
        means:
          - { tool: find_duplicates, rows: { file: issues.csv, where: ["repo=facebook/react"] } }
      - user: "same check, tensorflow"
        means:
          - { tool: find_duplicates, rows: { file: issues.csv, where: ["repo=tensorflow/tensorflow"] } }
      - user: "all repos: grep-ish for build failures, top 15"
        means:
          - { tool: search_texts, rows: { file: issues.csv }, arguments: { query: { has: build }, limit: 15 } }
      - user: "nvm. 5 newest vscode bugs"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["repo=microsoft/vscode", "label=bug"] },
              arguments: { sort: ["created desc"], limit: 5 },
            }
      - user: "dump every vscode bug to vs-bugs.jsonl"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["repo=microsoft/vscode", "label=bug"] },
              arguments: { out: { has: vs-bugs.jsonl }, limit: { any_of: [0, null] } },
            }
  - name: "fresh five ward sister before huddle"
    turns:
      - user: "Hello, I'm a ward sister and not a data person at all, so bear with me. I've been sent visit-survey.csv and I should like to know what's in it before I do anything daft."
        means:
          - { tool: inspect_file, rows: { file: visit-survey.csv } }
      - user: "Let's take our medicine first. What comes up in the answers about what we could have done better?"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: ["What could we have done better?"] },
            }
      - user: "May I read a few from topic 0? Four will be plenty."
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["topic=0"] },
              arguments: { limit: 4, column: { any_of: [["What could we have done better?"], null] } },
            }
      - user: "Bless them, but that's no use to me as a theme. Please take it off the list."
        means:
          - {
              tool: label_topics,
              rows: { file: visit-survey.csv },
              arguments: { remove: [0], column: { any_of: [["What could we have done better?"], null] } },
            }
      - user: "I'd have expected food to be there, since it's all I hear on the ward, so would you put in a topic for Food?"
        means:
          - {
              tool: label_topics,
              rows: { file: visit-survey.csv },
              arguments: { add: [{ has: Food }], column: { any_of: [["What could we have done better?"], null] } },
            }
      - user: "Now for something to cheer the team up. Do the same for the question on what was good about the visit."
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: ["What was good about your visit?"] },
            }
      - user: "I'd love five comments about being listened to, for the staff room noticeboard."
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { query: { has: listen }, limit: 5, column: { any_of: [["What was good about your visit?"], null] } },
            }
      - user: "And lastly a report on the good things, but with nobody's own words in it, because information governance would have my hide."
        means:
          - {
              tool: write_report,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  out: { any_of: [$any, null] },
                  without_quotes: true,
                  column: { any_of: [["What was good about your visit?"], null] },
                },
            }
  - name: "fresh five finance controller on billing"
    turns:
      - user: "I am reconciling chargebacks for the half year and need a figure I can defend. In tickets.csv, how many customers say that they were charged twice?"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: twice }, all: true } }
      - user: "Lay those out month by month, as I need to tie them to the ledger."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: month },
            }
      - user: "Of that population, how many arrived by a route other than email?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["channel!=email"], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["channel=chat|web form"], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "The auditors will want the underlying items. Save all of the charged-twice tickets, email included, as double-charges.xlsx."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { out: { has: double-charges.xlsx }, limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: twice }, all: true, out: { has: double-charges.xlsx } },
            }
      - user: "A separate matter: across the whole file, how many tickets have the rating left blank?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["rating="] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "What was the mean rating in each quarter?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: [created], period: quarter, mean: rating },
            }
      - user: "I do not want the machine's own categories. Allocate every ticket to one of billing, delivery, product or account."
        means:
          - {
              tool: classify_texts,
              rows: { file: tickets.csv },
              arguments: { labels: [billing, delivery, product, account] },
            }
      - user: "Cross those against channel, please."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: { any_of: [[predicted_label, channel], [channel, predicted_label]] } },
            }
      - user: "Noted, with thanks. That concludes it."
        means: []
  - name: "fresh five doctoral student thinking aloud"
    turns:
      - user: "So I'm supposed to have a first-pass coding of patients.csv for my supervisor by Monday and I keep going round in circles. Maybe just start with eight themes and I'll see how I feel about them?"
        means:
          - { tool: find_topics, rows: { file: patients.csv }, arguments: { topics: 8 } }
      - user: "Hmm, eight might be too coarse, now I look at it. Try twelve."
        means:
          - { tool: find_topics, rows: { file: patients.csv }, arguments: { topics: 12 } }
      - user: "I keep staring at 1 and 5 and I can't articulate what separates them, which probably means they ought to be one code."
        means:
          - { tool: label_topics, rows: { file: patients.csv }, arguments: { merge: { any_of: [["1+5"], ["5+1"]] } } }
      - user: 'For topic 2 I think the literature would say "Relational care", so let''s go with that as its name.'
        means:
          - { tool: label_topics, rows: { file: patients.csv }, arguments: { labels: ["2=Relational care"] } }
      - user: "She's bound to ask whether the two trusts are really talking about different things or whether I'm seeing patterns in tea leaves."
        means:
          - {
              tool: compare_groups,
              rows: { file: patients.csv },
              arguments: { by: trust, of: { any_of: [topic, null] } },
            }
      - user: "Oh, and there's a confound, isn't there, because people were asked different questions. Do the topics vary with the question?"
        means:
          - {
              tool: compare_groups,
              rows: { file: patients.csv },
              arguments: { by: question, of: { any_of: [topic, null] } },
            }
      - user: "I ought to be honest about the residue too. Show me the answers that didn't land in any topic."
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: ["topic=-1"] } }
      - user: "Okay. I want every row with its code in coded-v1.csv so I can pull it into NVivo."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments: { out: { has: "coded-v1.csv" }, limit: { any_of: [0, null] } },
            }
          - { tool: find_topics, rows: { file: patients.csv }, arguments: { out: { has: "coded-v1.csv" } } }
      - user: 'And a markdown write-up, titled "Preliminary coding", which I will then pretend took me all week.'
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv },
              arguments: { out: { has: ".md" }, title: "Preliminary coding" },
            }
  - name: "fresh five director between flights"
    turns:
      - user: "Boarding in 10. tickets.csv. Top gripes."
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: ["feedback_kinds=problem"] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: ["sentiment=negative"] } }
      - user: "All tickets now. What's spiking?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: { any_of: [created, null] }, of: { any_of: [topic, null] } },
            }
      - user: "App crashes. How many."
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: crash }, all: true } }
      - user: "By week."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: week },
            }
      - user: "Two quotes."
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { limit: 2 } }
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: crash }, limit: 2 } }
      - user: "Forget crashes. Chat angrier than email?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv, where: ["channel=chat|email"] },
              arguments: { by: channel, of: sentiment },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["channel=chat|email"] },
              arguments: { group_by: { any_of: [[channel, sentiment], [sentiment, channel]] } },
            }
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: channel, of: sentiment } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: { any_of: [[channel, sentiment], [sentiment, channel]] } },
            }
      - user: "Whole file, one page, Word."
        means:
          - { tool: write_report, rows: { file: tickets.csv }, arguments: { out: { has: ".docx" }, one_page: true } }
      - user: "Send it to Priya."
        means: []
  - name: "fresh five qa lead second language"
    turns:
      - user: "Dear assistant, I have received from my chief the file app reviews.csv and I must understand it until tomorrow. How many reviews exist for each label?"
        means:
          - { tool: read_rows, rows: { file: "app reviews.csv" }, arguments: { group_by: [label] } }
      - user: "The OTHER is not interesting for us. Without these, about which things the users are writing?"
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv", where: ["label!=OTHER"] } }
      - user: "Please make me see seven examples of the topic 1."
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv", where: ["label!=OTHER", "topic=1"] },
              arguments: { limit: 7 },
            }
      - user: "According to me the name is not good. It must be called Freezing."
        means:
          - {
              tool: label_topics,
              rows: { file: "app reviews.csv", where: ["label!=OTHER"] },
              arguments: { labels: ["1=Freezing"] },
            }
      - user: "The topics 0 and 3 are speaking of the same argument, you can unite them."
        means:
          - {
              tool: label_topics,
              rows: { file: "app reviews.csv", where: ["label!=OTHER"] },
              arguments: { merge: { any_of: [["0+3"], ["3+0"]] } },
            }
      - user: "Now I return on the complete file. Which label is having the most low medium of stars?"
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv" },
              arguments: { group_by: [label], mean: stars, sort: { any_of: [null, [mean], ["mean asc"]] } },
            }
      - user: "How many persons are telling that after the update it does not function any more?"
        means:
          - { tool: search_texts, rows: { file: "app reviews.csv" }, arguments: { query: { has: update }, all: true } }
      - user: "From these ones, I want to read only who has given one star."
        means:
          - { tool: read_rows, rows: { file: "app reviews.csv", where: ["stars=1"], found: true } }
      - user: "My colleagues have put the labels by hand with much fatigue. Can you learn from the label column, with all the rows, so next time is automatic?"
        means:
          - { tool: train_classifier, rows: { file: "app reviews.csv" }, arguments: { label_column: label } }
  - name: "fresh five devrel planning docs"
    turns:
      - user: "Hey there! I'm planning next quarter's docs work, and my hunch is that the questions are where the gaps show. What are the issues labelled question in issues.csv mostly about?"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: ["label=question"] } }
      - user: "Love it. Topic 0 is a bit of a grab bag though, any chance you could break it into smaller pieces?"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: ["label=question", "topic=0"] } }
      - user: "Okay, zooming all the way back out to the full file: how many issues are about installation?"
        means:
          - { tool: search_texts, rows: { file: issues.csv }, arguments: { query: { has: install }, all: true } }
      - user: "Which repos are feeling that pain?"
        means:
          - { tool: read_rows, rows: { file: issues.csv, found: true }, arguments: { group_by: [repo] } }
          - {
              tool: compare_groups,
              rows: { file: issues.csv, found: true },
              arguments: { by: repo, of: { any_of: [mentions, null] } },
            }
          - { tool: compare_groups, rows: { file: issues.csv }, arguments: { by: repo, of: mentions } }
      - user: "Pop those in install-issues.csv for our tech writer, would you?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, found: true },
              arguments: { out: { has: install-issues.csv }, limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: install }, all: true, out: { has: install-issues.csv } },
            }
      - user: "Totally unrelated, but how many issues did we get each year overall?"
        means:
          - { tool: read_rows, rows: { file: issues.csv }, arguments: { group_by: [created], period: year } }
      - user: "Oh wow, lopsided. Just 2023 then, and go monthly."
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["created=2023"] },
              arguments: { group_by: [created], period: month },
            }
      - user: "Last ask, promise! A report on the whole file, every year, that sets the repos side by side."
        means:
          - { tool: write_report, rows: { file: issues.csv }, arguments: { out: { any_of: [$any, null] }, by: [repo] } }
  - name: "fresh five sceptical governor"
    turns:
      - user: "I am told by the executive that patients are overwhelmingly content, and I have learned to check such things. What is the actual balance of feeling in patients.csv?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv } }
      - user: "Hm. And does that hold equally at both trusts, or is one flattering the other?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: trust, of: sentiment } }
          - {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments: { group_by: { any_of: [[trust, sentiment], [sentiment, trust]] } },
            }
      - user: "Never mind the bouquets. I want the subjects raised in the negative answers."
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: ["sentiment=negative"] } }
      - user: "Let me see topic 1 in the patients' own words."
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: ["sentiment=negative", "topic=1"] } }
      - user: "A constituent of mine lay on the floor for hours. Out of all the responses, good or bad, how many speak of an ambulance delay?"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: ambulance }, all: true } }
      - user: "Has that been getting worse as time goes on?"
        means:
          - {
              tool: compare_groups,
              rows: { file: patients.csv, found: true },
              arguments: { by: { any_of: [date, null] }, of: { any_of: [mentions, null] } },
            }
          - {
              tool: compare_groups,
              rows: { file: patients.csv },
              arguments: { by: { any_of: [date, null] }, of: mentions },
            }
      - user: 'I suspect the total is padded. How many rows in the entire file say literally "Did not answer"?'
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
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: "Did not answer" }, all: true },
            }
      - user: "Prepare a paper on the full set of responses, comparing the trusts, and name the file governors-january.docx."
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv },
              arguments: { out: { has: governors-january.docx }, by: [trust] },
            }
  - name: "fresh five thumbs on the bus"
    turns:
      - user: "wats in tickets.csv like wat r ppl sayin"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "5 is rubish get rid"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { remove: [5] } }
      - user: "n put 1 wiv 3"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { merge: { any_of: [["1+3"], ["3+1"]] } } }
      - user: "wich ones r ppl most mad abt"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv } }
      - user: "giv us 3 frm topic 0"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: ["topic=0"] }, arguments: { limit: 3 } }
      - user: "soz ment topic 2"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: ["topic=2"] }, arguments: { limit: 3 } }
      - user: "hw many tix in march altogether"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["created=2026-03"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "n april"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["created=2026-04"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "wat were the april ones abt"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: ["created=2026-04"] } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["created=2026-04"] },
              arguments: { group_by: [topic] },
            }
  - name: "fresh five consultant with two clients"
    turns:
      - user: "Right, two decks due by close of play, so let's not boil the ocean. Give me the top-line themes out of app reviews.csv, six at most."
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv" }, arguments: { topics: 6 } }
      - user: "Which of those actually move the needle on stars?"
        means:
          - {
              tool: compare_groups,
              rows: { file: "app reviews.csv" },
              arguments: { by: stars, of: { any_of: [topic, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv" },
              arguments: { group_by: [topic], mean: stars, sort: { any_of: [null, [mean], ["mean desc"]] } },
            }
      - user: "Let's rebadge 0 as Delighters and 1 as Stability."
        means:
          - {
              tool: label_topics,
              rows: { file: "app reviews.csv" },
              arguments: { labels: ["0=Delighters", "1=Stability"] },
            }
      - user: "Package that up as a leave-behind called Voice of the User."
        means:
          - {
              tool: write_report,
              rows: { file: "app reviews.csv" },
              arguments: { out: { any_of: [$any, null] }, title: "Voice of the User" },
            }
      - user: "Park that one. Same exercise on tickets.csv, and this time you can choose how many themes."
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "Is there any daylight between the channels in terms of what gets raised?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: channel, of: { any_of: [topic, null] } },
            }
      - user: "The client is obsessed with churn. Size the cancellation piece for me."
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: cancel }, all: true } }
      - user: "I need four verbatims to bring that to life."
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { limit: 4 } }
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: cancel }, limit: 4 } }
      - user: "Great. Deliverable on the full ticket base, not only the cancellers, as an Excel report."
        means:
          - { tool: write_report, rows: { file: tickets.csv }, arguments: { out: { has: ".xlsx" } } }
  - name: "fresh five audit clerk by numbers"
    turns:
      - user: "visit-survey.csv - tally of overall experience scores"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv },
              arguments: { group_by: ["Overall, how was your experience?"] },
            }
      - user: "rows scoring 5"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=5"] } }
      - user: "4s as well"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=4|5"] } }
          - {
              tool: read_rows,
              rows:
                {
                  file: visit-survey.csv,
                  where: ["Overall, how was your experience?>=4", "Overall, how was your experience?<=5"],
                },
            }
      - user: "save as poor-scores.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=4|5"] },
              arguments: { out: { has: poor-scores.csv }, limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows:
                {
                  file: visit-survey.csv,
                  where: ["Overall, how was your experience?>=4", "Overall, how was your experience?<=5"],
                },
              arguments: { out: { has: poor-scores.csv }, limit: { any_of: [0, null] } },
            }
      - user: 'all respondents, "done better" column, sentiment'
        means:
          - {
              tool: detect_sentiment,
              rows: { file: visit-survey.csv },
              arguments: { column: ["What could we have done better?"] },
            }
      - user: "same column, mentions of communication, total"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  query: { has: communication },
                  all: true,
                  column: { any_of: [["What could we have done better?"], null] },
                },
            }
      - user: "patients.csv, same search"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: communication }, all: true },
            }
      - user: "hits by trust"
        means:
          - { tool: read_rows, rows: { file: patients.csv, found: true }, arguments: { group_by: [trust] } }
  - name: "fresh five dictating while driving"
    turns:
      - user: "okay um so I'm in the van and I can't really look at the screen but it's the tickets.csv one and what I want to know is how many people are saying their parcel never turned up"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { any_of: [{ has: parcel }, { has: "never turned up" }] }, all: true },
            }
      - user: "right and is that like getting more common or is it just that I'm noticing it more"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv, found: true },
              arguments: { by: { any_of: [created, null] }, of: { any_of: [mentions, null] } },
            }
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: { any_of: [created, null] }, of: mentions },
            }
      - user: "okay so of those ones just give me the ones from May no sorry June the ones from June"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: ["created=2026-06"], found: true } }
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: ["created=2026-06"] },
              arguments:
                { query: { any_of: [{ has: parcel }, { has: "never turned up" }] }, all: { any_of: [true, null] } },
            }
      - user: "yeah stick them in a file call it courier-june.csv because I'm going to have it out with the courier"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["created=2026-06"], found: true },
              arguments: { out: { has: courier-june.csv }, limit: { any_of: [0, null] } },
            }
      - user: "hang on there's a roundabout"
        means: []
      - user: "right different thing entirely all the tickets any month has anybody said anything about the grinder"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: grinder }, all: { any_of: [true, null] } },
            }
      - user: "and are they cross about it or is it more just sort of asking"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, found: true } }
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { group_by: [sentiment] } }
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { group_by: [feedback_kinds] } }
      - user: "okay and then out of everything read me the five most furious ones I may as well get it over with"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { sort: [sentiment_score], limit: 5 } }
      - user: "lovely well not lovely but you know what I mean just do me a report of the whole thing and I'll look when I'm parked"
        means:
          - { tool: write_report, rows: { file: tickets.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "fresh five ux researcher with own frame"
    turns:
      - user: "I already have a framework from our interviews, so I'm not after discovery here. Could you tag each review in app reviews.csv as crashes, ads, battery, pricing or praise?"
        means:
          - {
              tool: classify_texts,
              rows: { file: "app reviews.csv" },
              arguments: { labels: [crashes, ads, battery, pricing, praise] },
            }
      - user: "I always spot-check before trusting anything, so let me read eight of the ones you put under pricing."
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv", where: ["predicted_label=pricing"] },
              arguments: { limit: 8 },
            }
      - user: "I realise I left a hole in the scheme. Run it again over everything with those five plus usability."
        means:
          - {
              tool: classify_texts,
              rows: { file: "app reviews.csv" },
              arguments: { labels: [crashes, ads, battery, pricing, praise, usability] },
            }
      - user: "What's the typical star rating under each of my tags? A mean is fine."
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv" },
              arguments: { group_by: [predicted_label], mean: stars },
            }
      - user: "I'd like the tagged reviews as tagged.xlsx for the affinity session."
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv" },
              arguments: { out: { has: tagged.xlsx }, limit: { any_of: [0, null] } },
            }
          - {
              tool: classify_texts,
              rows: { file: "app reviews.csv" },
              arguments: { labels: [crashes, ads, battery, pricing, praise, usability], out: { has: tagged.xlsx } },
            }
      - user: "One worry is that some of that praise is tongue in cheek. Can you check the whole file for sarcasm?"
        means:
          - { tool: detect_sarcasm, rows: { file: "app reviews.csv" } }
      - user: "The fence-sitters are usually the most informative, so what themes come out of the three-star reviews by themselves?"
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv", where: ["stars=3"] } }
      - user: "Could I have those drawn as a map that I can click around in?"
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv", where: ["stars=3"] }, arguments: { map: $any } }
  - name: "fresh five blunt engineering manager"
    turns:
      - user: "I don't have time to read issues.csv. Tell me what's in the titles, topic-wise."
        means:
          - { tool: find_topics, rows: { file: issues.csv } }
      - user: "Too many. Seven."
        means:
          - { tool: find_topics, rows: { file: issues.csv }, arguments: { topics: 7 } }
      - user: "4 isn't a topic, it's a landfill. Out."
        means:
          - { tool: label_topics, rows: { file: issues.csv }, arguments: { remove: [4] } }
      - user: "Don't touch 0. Combine 2 and 3."
        means:
          - { tool: label_topics, rows: { file: issues.csv }, arguments: { merge: { any_of: [["2+3"], ["3+2"]] } } }
      - user: "Do bugs, features and questions land in different topics or not?"
        means:
          - {
              tool: compare_groups,
              rows: { file: issues.csv },
              arguments: { by: label, of: { any_of: [topic, null] } },
            }
      - user: "How many issues are not feature requests? Go by the label."
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["label!=feature"] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["label=bug|question"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Per repo."
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: ["label!=feature"] }, arguments: { group_by: [repo] } }
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["label=bug|question"] },
              arguments: { group_by: [repo] },
            }
      - user: "Drop that filter. Anything on memory leaks?"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: "memory leak" }, all: { any_of: [true, null] } },
            }
      - user: "Report. Everything. Markdown. Spare me the quotes."
        means:
          - { tool: write_report, rows: { file: issues.csv }, arguments: { out: { has: ".md" }, without_quotes: true } }
  - name: "fresh five comms officer after good news"
    turns:
      - user: "Happy new year! I'm putting together the staff newsletter and we could all do with a lift, so could you find me five really warm comments about paramedics in patients.csv?"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: paramedic }, limit: 5 } }
      - user: "Oh, those are gorgeous. The nurses will sulk if they're left out, so five about them too please!"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: nurse }, limit: 5 } }
      - user: "I'd love a big number for the headline. How many people altogether talk about kindness?"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: kind }, all: true } }
      - user: "Is that mostly one trust, or a bit of both?"
        means:
          - { tool: read_rows, rows: { file: patients.csv, found: true }, arguments: { group_by: [trust] } }
          - {
              tool: compare_groups,
              rows: { file: patients.csv, found: true },
              arguments: { by: trust, of: { any_of: [mentions, null] } },
            }
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: trust, of: mentions } }
      - user: 'New idea! Out of everyone, what are the main things in the answers to "What was good?"'
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: ["question=What was good?"] } }
      - user: "The name on number 2 is a bit of a mouthful for a newsletter. Could we say Feeling heard instead?"
        means:
          - {
              tool: label_topics,
              rows: { file: patients.csv, where: ["question=What was good?"] },
              arguments: { labels: ["2=Feeling heard"] },
            }
      - user: "And let's quietly lose number 3, it doesn't really say anything."
        means:
          - {
              tool: label_topics,
              rows: { file: patients.csv, where: ["question=What was good?"] },
              arguments: { remove: [3] },
            }
      - user: "Perfect. Could you turn that into a single page with the heading Thank You Team?"
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv, where: ["question=What was good?"] },
              arguments: { out: { any_of: [$any, null] }, one_page: true, title: "Thank You Team" },
            }
      - user: "You're a star, thank you so much!"
        means: []
  - name: "fresh five apologetic new starter"
    turns:
      - user: "Sorry, it's my first week and I'm probably asking this wrong, but could I just see the first few rows of tickets.csv? Five or so?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { limit: 5 } }
      - user: "Thanks. I'm going to be on chat, so would it be possible to find out what the chat customers tend to ask about?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: ["channel=chat"] } }
      - user: "Oh no, sorry, I've just reread my rota and it's the web form I'm on, not chat."
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: ["channel=web form"] } }
      - user: "If it's not a bother, could I see some from topic 1?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: ["channel=web form", "topic=1"] } }
      - user: "I might be wrong, but I think a clearer name for that one would be Login help?"
        means:
          - {
              tool: label_topics,
              rows: { file: tickets.csv, where: ["channel=web form"] },
              arguments: { labels: ["1=Login help"] },
            }
      - user: "Are there any of these topics where people are especially upset? I'd like to be prepared."
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, where: ["channel=web form"] } }
      - user: "My buddy said password resets come up loads on every channel. Do you know how many there are across all of them?"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: password }, all: true } }
      - user: "Would you mind saving those somewhere for me to practise on? practice.csv is fine."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { out: { has: practice.csv }, limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: password }, all: true, out: { has: practice.csv } },
            }
  - name: "fresh five analyst in shorthand"
    turns:
      - user: "src patients.csv; responses/month"
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [date], period: month } }
      - user: "qtrly instead"
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [date], period: quarter } }
      - user: "excl. NHFT"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: ["trust!=NHFT"] },
              arguments: { group_by: [date], period: quarter },
            }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: ["trust=NEAS"] },
              arguments: { group_by: [date], period: quarter },
            }
      - user: "reset. xtab trust vs rating"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments: { group_by: { any_of: [[trust, rating], [rating, trust]] } },
            }
      - user: "that table > xtab.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments: { group_by: { any_of: [[trust, rating], [rating, trust]] }, out: { has: xtab.csv } },
            }
      - user: "topics, 2022 only"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: ["date=2022"] } }
      - user: "2+4 merge"
        means:
          - {
              tool: label_topics,
              rows: { file: patients.csv, where: ["date=2022"] },
              arguments: { merge: { any_of: [["2+4"], ["4+2"]] } },
            }
      - user: "risers/fallers?"
        means:
          - {
              tool: compare_groups,
              rows: { file: patients.csv, where: ["date=2022"] },
              arguments: { by: { any_of: [date, null] }, of: { any_of: [topic, null] } },
            }
      - user: "diffs by trust"
        means:
          - {
              tool: compare_groups,
              rows: { file: patients.csv, where: ["date=2022"] },
              arguments: { by: trust, of: { any_of: [topic, null] } },
            }
      - user: "writeup, html, w/ browsable rows"
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv, where: ["date=2022"] },
              arguments: { out: { any_of: [{ has: ".html" }, null] }, explorer: true },
            }
  - name: "fresh five news app product owner"
    turns:
      - user: "We're thinking of buying one of the apps in app reviews.csv, and before I get attached I'd like to see which apps have enough reviews to say anything about. Counts per app, please."
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv" },
              arguments: { group_by: [app], sort: { any_of: [null, ["count desc"]] } },
            }
      - user: "com.eterno is the one we've been courting. Pull up its reviews."
        means:
          - { tool: read_rows, rows: { file: "app reviews.csv", where: ["app=com.eterno"] } }
      - user: "Taking the temperature of those, are they running hot or cold?"
        means:
          - { tool: detect_sentiment, rows: { file: "app reviews.csv", where: ["app=com.eterno"] } }
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv", where: ["app=com.eterno"] },
              arguments: { group_by: [sentiment] },
            }
      - user: "Skip the fans; I only want to read the ones with fewer than three stars."
        means:
          - { tool: read_rows, rows: { file: "app reviews.csv", where: ["app=com.eterno", "stars<3"] } }
          - { tool: read_rows, rows: { file: "app reviews.csv", where: ["app=com.eterno", "stars<=2"] } }
      - user: "For a benchmark, what do the stars average out at across every app in the file?"
        means:
          - { tool: read_rows, rows: { file: "app reviews.csv" }, arguments: { mean: stars } }
          - { tool: read_rows, rows: { file: "app reviews.csv" }, arguments: { group_by: [app], mean: stars } }
      - user: "Our lawyers get twitchy about privacy. Does anyone, for any app, raise permissions?"
        means:
          - {
              tool: search_texts,
              rows: { file: "app reviews.csv" },
              arguments: { query: { has: permission }, all: { any_of: [true, null] } },
            }
      - user: "I've also heard that reviews get bought in bulk. Are there any in the file that are copies of one another?"
        means:
          - { tool: find_duplicates, rows: { file: "app reviews.csv" } }
      - user: "All right, write me something for the investment committee, on com.eterno alone."
        means:
          - {
              tool: write_report,
              rows: { file: "app reviews.csv", where: ["app=com.eterno"] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "fresh five careful topic editor"
    turns:
      - user: "I edit our help centre, and I want its sections to mirror what customers really ask. Please sort tickets.csv into ten subjects."
        means:
          - { tool: find_topics, rows: { file: tickets.csv }, arguments: { topics: 10 } }
      - user: "Before I pass judgement on topic 3, I had better read it."
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: ["topic=3"] } }
      - user: 'I was going to delete it, but on reflection don''t; just retitle it "Managing your plan".'
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { labels: ["3=Managing your plan"] } }
      - user: "Topic 5 does not earn a section of its own. Tuck it under topic 0."
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { merge: { any_of: [["0+5"], ["5+0"]] } } }
      - user: "There is nothing for Gift cards, and there should be."
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { add: [{ has: "Gift card" }] } }
      - user: "Topics 2 and 4 can both go: not merged, mind, but struck out."
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { remove: [2, 4] } }
      - user: "Where does that leave us? Show me the list as it now stands."
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "Does any of them go hand in hand with poor ratings? I would write those articles first."
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: rating, of: { any_of: [topic, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: [topic], mean: rating, sort: { any_of: [null, [mean], ["mean asc"]] } },
            }
      - user: "Kindly set it all down, with my names intact, in help-centre-plan.md."
        means:
          - { tool: write_report, rows: { file: tickets.csv }, arguments: { out: { has: help-centre-plan.md } } }
  - name: "fresh five rambling patient volunteer"
    turns:
      - user: "I sit on the patients' panel, have done since my hip, and they've handed us visit-survey.csv with no explanation whatsoever. How many people filled the thing in?"
        means:
          - { tool: inspect_file, rows: { file: visit-survey.csv } }
          - { tool: read_rows, rows: { file: visit-survey.csv }, arguments: { limit: { any_of: [0, null] } } }
      - user: "When I was in, it was the physiotherapy exercises that made all the difference. Does anybody mention exercises where they say what was good?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  query: { has: exercise },
                  all: { any_of: [true, null] },
                  column: ["What was good about your visit?"],
                },
            }
      - user: "Maureen, who chairs, maintains it's all about waiting. In the column for what could have been done better, how many go on about waiting?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: wait }, all: true, column: ["What could we have done better?"] },
            }
      - user: "And what overall scores did those people give, how many of each?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, found: true },
              arguments:
                {
                  group_by: ["Overall, how was your experience?"],
                  column: { any_of: [["What could we have done better?"], null] },
                },
            }
      - user: "Well, we can't both be right. Go through everybody's answers on what could be done better and tell me the main threads."
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: ["What could we have done better?"] },
            }
      - user: "Now I'd say 0 and 1 are much of a muchness, so lump them in together, would you?"
        means:
          - {
              tool: label_topics,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  merge: { any_of: [["0+1"], ["1+0"]] },
                  column: { any_of: [["What could we have done better?"], null] },
                },
            }
      - user: "Do the ones who scored it differently overall bring up different things, I wonder?"
        means:
          - {
              tool: compare_groups,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  by: "Overall, how was your experience?",
                  of: { any_of: [topic, null] },
                  column: { any_of: [["What could we have done better?"], null] },
                },
            }
      - user: "I shall need something to hand round on Thursday. Keep it to one side of paper, as the printer at the library is ten pence a sheet."
        means:
          - {
              tool: write_report,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  out: { any_of: [$any, null] },
                  one_page: true,
                  column: { any_of: [["What could we have done better?"], null] },
                },
            }
  - name: "fresh five ml platform engineer"
    turns:
      - user: "We're deciding whether to stay on TF, so from issues.csv I only care about the tensorflow repo. What keeps cropping up there?"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: ["repo=tensorflow/tensorflow"] } }
      - user: "How many of the tensorflow issues involve GPU?"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: ["repo=tensorflow/tensorflow"] },
              arguments: { query: { has: GPU }, all: true },
            }
      - user: "Are those filed as bugs or mostly just questions? Count by label."
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["repo=tensorflow/tensorflow"], found: true },
              arguments: { group_by: [label] },
            }
          - { tool: read_rows, rows: { file: issues.csv, found: true }, arguments: { group_by: [label] } }
      - user: "Same repo, but swap GPU for TF Lite. How many?"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: ["repo=tensorflow/tensorflow"] },
              arguments: { query: { has: Lite }, all: true },
            }
      - user: "Meh, not a dealbreaker. Our front-end folks want in on this too: how many react issues were opened before 2020?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["repo=facebook/react", "created<2020"] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["repo=facebook/react", "created<2020-01-01"] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["repo=facebook/react", "created<=2019"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Show me the three oldest."
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["repo=facebook/react", "created<2020"] },
              arguments: { sort: [created], limit: 3 },
            }
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["repo=facebook/react"] },
              arguments: { sort: [created], limit: 3 },
            }
      - user: "Now take every issue regardless of repo and bucket it as performance, documentation, crash or tooling."
        means:
          - {
              tool: classify_texts,
              rows: { file: issues.csv },
              arguments: { labels: [performance, documentation, crash, tooling] },
            }
      - user: "Does the mix of those buckets really differ from repo to repo?"
        means:
          - { tool: compare_groups, rows: { file: issues.csv }, arguments: { by: repo, of: predicted_label } }
          - {
              tool: read_rows,
              rows: { file: issues.csv },
              arguments: { group_by: { any_of: [[repo, predicted_label], [predicted_label, repo]] } },
            }
  - name: "fresh five exasperated support lead"
    turns:
      - user: "WHY was April such a nightmare?? tickets.csv, what were they all writing about that month"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: ["created=2026-04"] } }
      - user: "ok but is that actually different from the other months or am I losing it"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments:
                { by: { any_of: [created, null] }, of: { any_of: [topic, null] }, period: { any_of: [month, null] } },
            }
      - user: "I KNEW it. how many about discount codes, whole year"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: discount }, all: true } }
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: ["created=2026"] },
              arguments: { query: { has: discount }, all: true },
            }
      - user: "show me the ones that only gave us a 1"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: ["rating=1"], found: true } }
      - user: "no no, ALL the tickets rated 1, not just the discount ones"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: ["rating=1"] } }
      - user: "ugh. what are they about, grouped"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: ["rating=1"] } }
          - { tool: read_rows, rows: { file: tickets.csv, where: ["rating=1"] }, arguments: { group_by: [topic] } }
      - user: "does ANYONE like us. three nicest tickets in the file please"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { sort: ["sentiment_score desc"], limit: 3 } }
      - user: "can you refund the people who got billed twice"
        means: []
      - user: "figures. full report then, all tickets, split by channel, I need it for my 3 o'clock"
        means:
          - {
              tool: write_report,
              rows: { file: tickets.csv },
              arguments: { out: { any_of: [$any, null] }, by: [channel] },
            }
  - name: "fresh five improvement lead wanting actions"
    turns:
      - user: "Our board has had its fill of being told how lovely everyone is; they want things they can act on. From patients.csv, what are people actually asking us to change?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: ["feedback_kinds=request"] } }
          - { tool: find_topics, rows: { file: patients.csv, where: ["feedback_kinds=problem|request"] } }
          - { tool: find_topics, rows: { file: patients.csv, where: ["feedback_kinds=problem"] } }
      - user: "Let me come at it from another angle. On our form a 4 or a 5 is a poor score, so out of the whole file how many gave one of those?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: ["rating=4|5"] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: ["rating>=4", "rating<=5"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "What are the common threads among them?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: ["rating=4|5"] } }
          - { tool: find_topics, rows: { file: patients.csv, where: ["rating>=4", "rating<=5"] } }
      - user: "Widening out to everybody again, I've a nagging feeling about call handlers. See what's been said on that."
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: "call handler" }, all: { any_of: [true, null] } },
            }
      - user: "On balance, is that talk favourable or not?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, found: true } }
          - { tool: read_rows, rows: { file: patients.csv, found: true }, arguments: { group_by: [sentiment] } }
      - user: "Our strategy has four pillars, namely access, dignity, communication and safety. Put every response in the file under whichever fits."
        means:
          - {
              tool: classify_texts,
              rows: { file: patients.csv },
              arguments: { labels: [access, dignity, communication, safety] },
            }
      - user: "Safety is the one that keeps me up at night, so let me have twenty of those to read."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: ["predicted_label=safety"] },
              arguments: { limit: 20 },
            }
      - user: "Now the board paper, please: all responses, arranged under those pillars and not your own topics."
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv },
              arguments: { out: { any_of: [$any, null] }, label_column: predicted_label },
            }
  - name: "fresh five journalist on deadline"
    turns:
      - user: "Working on a piece about why people rage at free apps. Source is app reviews.csv. What proportion are one-star?"
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv", where: ["stars=1"] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - { tool: read_rows, rows: { file: "app reviews.csv" }, arguments: { group_by: [stars] } }
      - user: "And their beef is what, broadly?"
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv", where: ["stars=1"] } }
      - user: "Need colour. Three from topic 0."
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv", where: ["stars=1", "topic=0"] },
              arguments: { limit: 3 },
            }
      - user: "Editor wants a money angle. Any rating: how many talk about wanting a refund?"
        means:
          - { tool: search_texts, rows: { file: "app reviews.csv" }, arguments: { query: { has: refund }, all: true } }
      - user: "Thin. Try in-app purchases."
        means:
          - {
              tool: search_texts,
              rows: { file: "app reviews.csv" },
              arguments: { query: { has: purchase }, all: true },
            }
      - user: "Got a second leak, tickets.csv, a coffee firm. Overall tone?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv } }
      - user: "Did it sour over the months?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: { any_of: [created, null] }, of: sentiment, period: { any_of: [month, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: { any_of: [[created, sentiment], [sentiment, created]] }, period: month },
            }
      - user: "Anyone being sarky? Readers love that."
        means:
          - { tool: detect_sarcasm, rows: { file: tickets.csv } }
      - user: "Back to the app reviews. Fact-checker wants every one-star row, as factcheck.csv."
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv", where: ["stars=1"] },
              arguments: { out: { has: factcheck.csv }, limit: { any_of: [0, null] } },
            }
  - name: "fresh five vague stand-in manager"
    turns:
      - user: "Someone left me tickets.csv and said I'd know what to do with it. I don't. What's the gist?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
          - { tool: inspect_file, rows: { file: tickets.csv } }
      - user: "I suppose what I'm after is the sorts of things that keep coming up, only a handful though, say five."
        means:
          - { tool: find_topics, rows: { file: tickets.csv }, arguments: { topics: 5 } }
      - user: "Are people, you know, all right about these things? Or not so much?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv } }
      - user: "That number 1, what does it look like when someone actually writes it?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: ["topic=1"] } }
      - user: "Could it be called something plainer, like Order problems?"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { labels: ["1=Order problems"] } }
      - user: "Is there anything there's more of lately than there used to be?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: { any_of: [created, null] }, of: { any_of: [topic, null] } },
            }
      - user: "Somebody said something in the kitchen about people moving house and changing their address. Is there much of that?"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { any_of: [{ has: address }, { has: moving }] }, all: true },
            }
      - user: "Not as exciting as they made out. Anyway, I'd better have some kind of document about all of the tickets, in case I'm asked."
        means:
          - { tool: write_report, rows: { file: tickets.csv }, arguments: { out: { any_of: [$any, null] } } }
