# Model-written and model-labelled, from the tools' schemas and the files alone.
conversations:
  - name: "survey improvements for the ward meeting"
    turns:
      - user: "I've got the ward meeting at two and haven't read a word of visit-survey.csv. What do people raise under what we could have done better?"
        means:
          [
            {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            },
          ]
      - user: "That's a useful start. Could I read a few of the answers in topic 1?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [topic=1] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            },
          ]
      - user: "I recognise some of these. How many of them scored us a 5?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [topic=1, "Overall, how was your experience?=5"] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "How many people filled in the survey? Somebody always asks."
        means:
          [
            { tool: read_rows, rows: { file: visit-survey.csv }, arguments: { limit: { any_of: [0, null] } } },
            { tool: inspect_file, rows: { file: visit-survey.csv } },
          ]
      - user: "Please rename topic 1 to Slow responses, as that's what we call it here."
        means: [{ tool: label_topics, rows: { file: visit-survey.csv }, arguments: { labels: [1=Slow responses] } }]
      - user: "Could you write the findings up as ward-meeting.docx? I'll print it on the way."
        means:
          [
            {
              tool: write_report,
              rows: { file: visit-survey.csv },
              arguments: { column: { any_of: [[What could we have done better?], null] }, out: ward-meeting.docx },
            },
          ]
  - name: "survey compliments for the newsletter"
    turns:
      - user: "I'm after something cheerful for the staff newsletter. In visit-survey.csv, how many of the answers about what was good mention kindness?"
        means:
          [
            {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: kind }, all: true, column: [What was good about your visit?] },
            },
          ]
      - user: "That's lovely to hear. What experience scores did they give?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: visit-survey.csv, found: true },
              arguments: { group_by: ["Overall, how was your experience?"] },
            },
          ]
      - user: "Please save their answers to kindness.csv so I can pick out some quotes."
        means:
          [
            { tool: read_rows, rows: { file: visit-survey.csv, found: true }, arguments: { out: kindness.csv } },
            {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { query: { has: kind }, all: true, column: [What was good about your visit?], out: kindness.csv },
            },
          ]
      - user: "What are the main themes in what people said was good? I need a headline too."
        means:
          [
            {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?] },
            },
          ]
      - user: "Topic 0 could do with a warmer name. Let's have Feeling cared for."
        means: [{ tool: label_topics, rows: { file: visit-survey.csv }, arguments: { labels: [0=Feeling cared for] } }]
      - user: "That'll go down very well, thank you."
        means: []
  - name: "survey fives and what they wanted"
    turns:
      - user: "Good morning. How many people in visit-survey.csv gave a 5 for their overall experience? That's the bad end of our scale."
        means:
          [
            {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=5"] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "More than I'd hoped. What themes come up in their answers about what we could have done better?"
        means:
          [
            {
              tool: find_topics,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=5"] },
              arguments: { column: [What could we have done better?] },
            },
          ]
      - user: "And how do they sound in those answers? I'm expecting fairly cross."
        means:
          [
            {
              tool: detect_sentiment,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=5"] },
              arguments: { column: { any_of: [[What could we have done better?], null] } },
            },
          ]
      - user: "I need a table of how many respondents gave each score, for the front page."
        means:
          [
            {
              tool: read_rows,
              rows: { file: visit-survey.csv },
              arguments: { group_by: ["Overall, how was your experience?"] },
            },
          ]
      - user: "Would you save that table as score-counts.xlsx?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: visit-survey.csv },
              arguments: { group_by: ["Overall, how was your experience?"], out: score-counts.xlsx },
            },
          ]
  - name: "survey first look by a new starter"
    turns:
      - user: "I've just inherited visit-survey.csv from someone who left. Can you tell me what columns it has?"
        means: [{ tool: inspect_file, rows: { file: visit-survey.csv } }]
      - user: "Right, two open questions. Let's see the sentiment of the one about what was good."
        means:
          [
            {
              tool: detect_sentiment,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?] },
            },
          ]
      - user: "I wasn't expecting any negatives there. Could you show me them?"
        means: [{ tool: read_rows, rows: { file: visit-survey.csv, where: [sentiment=negative] } }]
      - user: "How do they split by experience score? I wonder if they marked us down as well."
        means:
          [
            {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [sentiment=negative] },
              arguments: { group_by: ["Overall, how was your experience?"] },
            },
          ]
      - user: "What topics do our visitors bring up when asked what we could have done better?"
        means:
          [
            {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            },
          ]
      - user: "Do those topics vary with the experience score people gave?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  by: "Overall, how was your experience?",
                  column: { any_of: [[What could we have done better?], null] },
                },
            },
          ]
  - name: "survey waiting and parking"
    turns:
      - user: 'The director has a bee in her bonnet about waiting. How many of the "done better" answers in visit-survey.csv talk about it?'
        means:
          [
            {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: wait }, all: true, column: [What could we have done better?] },
            },
          ]
      - user: "Let me read three of them before I reply to her."
        means: [{ tool: read_rows, rows: { file: visit-survey.csv, found: true }, arguments: { limit: 3 } }]
      - user: "She's also asked about parking. How many people bring that up under the same question?"
        means:
          [
            {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: park }, all: true, column: [What could we have done better?] },
            },
          ]
      - user: "And how many respondents gave us a 1 for experience? I'd like to end the email on good news."
        means:
          [
            {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=1"] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Could you send that email to her for me?"
        means: []
      - user: "No harm in asking. Just write me a report on the survey's done better answers, and I'll attach it myself."
        means:
          [
            {
              tool: write_report,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?], out: { any_of: [$any, null] } },
            },
          ]
  - name: "survey tidying the good themes"
    turns:
      - user: 'Could you sort the answers to "What was good about your visit?" in visit-survey.csv into six themes? I have six boxes on my slide.'
        means:
          [
            {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?], topics: 6 },
            },
          ]
      - user: "Topics 0 and 2 look like the same thing to me, so please combine them."
        means:
          [{ tool: label_topics, rows: { file: visit-survey.csv }, arguments: { merge: { any_of: [[0+2], [2+0]] } } }]
      - user: "I can't quite tell what topic 1 is. Show me a handful from it."
        means:
          [
            {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [topic=1] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            },
          ]
      - user: "Oh, I see now. Put them into topic-one.xlsx, not just that handful, and I'll go through them with Priya."
        means:
          [{ tool: read_rows, rows: { file: visit-survey.csv, where: [topic=1] }, arguments: { out: topic-one.xlsx } }]
      - user: "How do people feel about each theme?"
        means:
          [
            {
              tool: detect_sentiment,
              rows: { file: visit-survey.csv },
              arguments: { column: { any_of: [[What was good about your visit?], null] } },
            },
          ]
      - user: "Last thing for the slide: a table of the number of answers per theme, please."
        means: [{ tool: read_rows, rows: { file: visit-survey.csv }, arguments: { group_by: [topic] } }]
  - name: "survey without the non-answers"
    turns:
      - user: 'In visit-survey.csv a lot of people just have "Did not answer" under what we could have done better. How many is that exactly?'
        means:
          [
            {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [What could we have done better?=Did not answer] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "That's a fair chunk. Find the themes for that question with those rows left out, please."
        means:
          [
            {
              tool: find_topics,
              rows: { file: visit-survey.csv, where: [What could we have done better?!=Did not answer] },
              arguments: { column: [What could we have done better?] },
            },
          ]
      - user: "Much cleaner. How many answers landed in each one?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [What could we have done better?!=Did not answer] },
              arguments: { group_by: [topic] },
            },
          ]
      - user: "I'd like topic 2 to be called Keeping people informed."
        means:
          [
            {
              tool: label_topics,
              rows: { file: visit-survey.csv, where: [What could we have done better?!=Did not answer] },
              arguments: { labels: [2=Keeping people informed] },
            },
          ]
      - user: "What's the sentiment like in the answers about what was good? I haven't looked at that question yet."
        means:
          [
            {
              tool: detect_sentiment,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?] },
            },
          ]
      - user: "Thanks, that's me sorted until after lunch."
        means: []
  - name: "survey suggestions for the action plan"
    turns:
      - user: "We're drafting an action plan from visit-survey.csv. Can you check the tone of the answers on what we could have done better?"
        means:
          [
            {
              tool: detect_sentiment,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            },
          ]
      - user: "How many of those answers are actual requests? They're the ones we can act on."
        means:
          [
            {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [feedback_kinds=request] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Good, let me see five."
        means:
          [
            {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [feedback_kinds=request] },
              arguments: { limit: 5 },
            },
          ]
      - user: "These are just what I need. Could you export them all to suggestions.xlsx?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [feedback_kinds=request] },
              arguments: { out: suggestions.xlsx },
            },
          ]
      - user: "How many people mention the nurses in their answer about what was good?"
        means:
          [
            {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: nurs }, all: true, column: [What was good about your visit?] },
            },
          ]
      - user: "The plan template wants the average experience score for the survey, so could you work that out?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: visit-survey.csv },
              arguments: { mean: "Overall, how was your experience?", limit: { any_of: [0, null] } },
            },
          ]
  - name: "survey happy respondents"
    turns:
      - user: "I'd like to know what we're getting right. For people who scored 1 or 2 in visit-survey.csv, what are the themes in what was good?"
        means:
          [
            {
              tool: find_topics,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=1|2"] },
              arguments: { column: [What was good about your visit?] },
            },
            {
              tool: find_topics,
              rows:
                {
                  file: visit-survey.csv,
                  where: ["Overall, how was your experience?>=1", "Overall, how was your experience?<=2"],
                },
              arguments: { column: [What was good about your visit?] },
            },
          ]
      - user: "Could I have a few examples from topic 0? Real words always land better."
        means:
          [
            {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=1|2", topic=0] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            },
            {
              tool: read_rows,
              rows:
                {
                  file: visit-survey.csv,
                  where: ["Overall, how was your experience?>=1", "Overall, how was your experience?<=2", topic=0],
                },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            },
          ]
      - user: "How many respondents scored us 4 or 5? I ought to be balanced about this."
        means:
          [
            {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=4|5"] },
              arguments: { limit: { any_of: [0, null] } },
            },
            {
              tool: read_rows,
              rows:
                {
                  file: visit-survey.csv,
                  where: ["Overall, how was your experience?>=4", "Overall, how was your experience?<=5"],
                },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Did any of them mention pain when saying what we could have done better?"
        means:
          [
            {
              tool: search_texts,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=4|5"] },
              arguments:
                { query: { has: pain }, all: { any_of: [true, null] }, column: [What could we have done better?] },
            },
            {
              tool: search_texts,
              rows:
                {
                  file: visit-survey.csv,
                  where: ["Overall, how was your experience?>=4", "Overall, how was your experience?<=5"],
                },
              arguments:
                { query: { has: pain }, all: { any_of: [true, null] }, column: [What could we have done better?] },
            },
          ]
      - user: "Please write a report on the survey's answers about what was good, and call it strengths.html."
        means:
          [
            {
              tool: write_report,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?], out: strengths.html },
            },
          ]
  - name: "survey with no dates"
    turns:
      - user: "Hello again. Does visit-survey.csv have any kind of date column? I was hoping to look at change over time."
        means: [{ tool: inspect_file, rows: { file: visit-survey.csv } }]
      - user: "What a shame. In that case, just give me the topics in the what was good answers."
        means:
          [
            {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?] },
            },
          ]
      - user: "Are any of them tied to better or worse experience scores?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  by: "Overall, how was your experience?",
                  column: { any_of: [[What was good about your visit?], null] },
                },
            },
          ]
      - user: "How many answers are in topic 3? It looked small."
        means:
          [
            {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [topic=3] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "And what's their average experience score?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [topic=3] },
              arguments: { mean: "Overall, how was your experience?", limit: { any_of: [0, null] } },
            },
          ]
      - user: "Is anyone talking about food in the done better answers? Catering have asked me twice now."
        means:
          [
            {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { query: { has: food }, all: { any_of: [true, null] }, column: [What could we have done better?] },
            },
          ]
  - name: "survey wrong question first"
    turns:
      - user: "Could you pull out the themes from visit-survey.csv for me? Use the question about what was good."
        means:
          [
            {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?] },
            },
          ]
      - user: "Sorry, my mistake, the committee asked about the other question. Can you do that one instead?"
        means:
          [
            {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            },
          ]
      - user: "Topic 0 seems to be a bit of a grab bag. Can you break it into smaller topics?"
        means:
          [
            {
              tool: find_topics,
              rows: { file: visit-survey.csv, where: [topic=0] },
              arguments: { column: { any_of: [[What could we have done better?], null] } },
            },
          ]
      - user: "How many survey responses have an experience score of 3? I've lost my note of it."
        means:
          [
            {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=3"] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "That's few enough to read, so please list them all."
        means:
          [
            {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=3"] },
              arguments: { limit: $any },
            },
          ]
      - user: "The committee likes paper. Could you do a Word report on what people think we could have done better, as committee.docx?"
        means:
          [
            {
              tool: write_report,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?], out: committee.docx },
            },
          ]
  - name: "survey ambulance crews"
    turns:
      - user: "I manage the ambulance crews. Can you find the answers in visit-survey.csv that mention paramedics, under what was good?"
        means:
          [
            {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { query: { has: paramedic }, all: { any_of: [true, null] }, column: [What was good about your visit?] },
            },
          ]
      - user: "What's the mood of those? I'd like to pass them on if they're nice."
        means:
          [
            {
              tool: detect_sentiment,
              rows: { file: visit-survey.csv, found: true },
              arguments: { column: { any_of: [[What was good about your visit?], null] } },
            },
          ]
      - user: "How many people say we could have done better on ambulance arrival times?"
        means:
          [
            {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: ambulance }, all: true, column: [What could we have done better?] },
            },
          ]
      - user: "I'd better see how they scored us. Can you break that down by experience score?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: visit-survey.csv, found: true },
              arguments: { group_by: ["Overall, how was your experience?"] },
            },
          ]
      - user: "What are the main topics in the done better answers? I'd like to see what else is on people's minds."
        means:
          [
            {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            },
          ]
      - user: "That puts it in proportion. Much appreciated."
        means: []
  - name: "survey coded into our own headings"
    turns:
      - user: "Our regulator has its own headings. Could you sort the done better answers in visit-survey.csv into staffing, waiting, communication and facilities?"
        means:
          [
            {
              tool: classify_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { column: [What could we have done better?], labels: [staffing, waiting, communication, facilities] },
            },
          ]
      - user: "Out of curiosity, what themes would you find in those answers if you weren't given headings?"
        means:
          [
            {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            },
          ]
      - user: "Show me the answers in topic 2, please. That one wasn't on the regulator's list."
        means: [{ tool: read_rows, rows: { file: visit-survey.csv, where: [topic=2] } }]
      - user: "Just the people who scored 4 or 5, if you would."
        means:
          [
            {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [topic=2, "Overall, how was your experience?=4|5"] },
            },
            {
              tool: read_rows,
              rows:
                {
                  file: visit-survey.csv,
                  where: [topic=2, "Overall, how was your experience?>=4", "Overall, how was your experience?<=5"],
                },
            },
          ]
      - user: "Can I have a cross-table of topic against experience score for the appendix?"
        means:
          [
            {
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
            },
          ]
      - user: "Perfect. Save it as appendix-b.csv."
        means:
          [
            {
              tool: read_rows,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  group_by:
                    {
                      any_of:
                        [[topic, "Overall, how was your experience?"], ["Overall, how was your experience?", topic]],
                    },
                  out: appendix-b.csv,
                },
            },
          ]
  - name: "survey odd sevens"
    turns:
      - user: "Something's odd in visit-survey.csv, as the scale should stop at 5. How many rows have an experience score above that?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?>5"] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Can I see a few? I'd like to know if they're real people."
        means:
          [
            {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?>5"] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            },
          ]
      - user: "They do look real. Put them in check-scores.csv and I'll ask the data team."
        means:
          [
            {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?>5"] },
              arguments: { out: check-scores.csv },
            },
          ]
      - user: "Are there duplicate answers to the what was good question? I'm now worried that some forms were typed in twice."
        means:
          [
            {
              tool: find_duplicates,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?] },
            },
          ]
      - user: 'Well, people do just write "Nothing" a lot. How positive are the survey''s answers to that question?'
        means:
          [
            {
              tool: detect_sentiment,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?] },
            },
          ]
      - user: "Okay, I feel better about the data now."
        means: []
  - name: "survey complaints for the matron"
    turns:
      - user: "Matron wants to know the top complaints in visit-survey.csv, going by the question on what we could have done better."
        means:
          [
            {
              tool: find_topics,
              rows: { file: visit-survey.csv, where: [feedback_kinds=problem] },
              arguments: { column: [What could we have done better?] },
            },
          ]
      - user: "She'll want to hear it in their words. Could you give me some examples from topic 0?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [feedback_kinds=problem, topic=0] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            },
          ]
      - user: "Let's name that one Left waiting."
        means:
          [
            {
              tool: label_topics,
              rows: { file: visit-survey.csv, where: [feedback_kinds=problem] },
              arguments: { labels: [0=Left waiting] },
            },
          ]
      - user: "How many people said the staff were friendly when asked what was good? I'd like to soften the blow."
        means:
          [
            {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: friendl }, all: true, column: [What was good about your visit?] },
            },
          ]
      - user: "What share of respondents picked each experience score?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: visit-survey.csv },
              arguments: { group_by: ["Overall, how was your experience?"] },
            },
          ]
      - user: "Do you think she'll take it badly? Only joking, that's all for now."
        means: []
  - name: "survey tone and scores"
    turns:
      - user: "I'm curious whether the words match the numbers in visit-survey.csv. Start with the sentiment of the done better answers, please."
        means:
          [
            {
              tool: detect_sentiment,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            },
          ]
      - user: "Does that sentiment differ by the experience score they gave?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  by: "Overall, how was your experience?",
                  of: sentiment,
                  column: { any_of: [[What could we have done better?], null] },
                },
            },
          ]
      - user: "How many people gave us a 1 but still wrote something negative?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=1", sentiment=negative] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "How interesting. What did they write?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=1", sentiment=negative] },
            },
          ]
      - user: "Do any of the what was good answers come across as sarcastic? We had a few last year."
        means:
          [
            {
              tool: detect_sarcasm,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?] },
            },
          ]
      - user: 'One person said to me "lovely, only four hours on a trolley". Would you call that sarcastic?'
        means: [{ tool: detect_sarcasm, arguments: { texts: ["lovely, only four hours on a trolley"] } }]
  - name: "survey for the therapy team"
    turns:
      - user: "Our physios never get any feedback. How many people in visit-survey.csv mention exercises in what was good?"
        means:
          [
            {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: exercis }, all: true, column: [What was good about your visit?] },
            },
          ]
      - user: "Could you put those in physio-feedback.xlsx? They'll be chuffed."
        means:
          [
            {
              tool: read_rows,
              rows: { file: visit-survey.csv, found: true },
              arguments: { out: physio-feedback.xlsx },
            },
            {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  query: { has: exercis },
                  all: true,
                  column: [What was good about your visit?],
                  out: physio-feedback.xlsx,
                },
            },
          ]
      - user: "The counsellors will want some too. Who talks about being listened to, in that same question?"
        means:
          [
            {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { query: { has: listen }, all: { any_of: [true, null] }, column: [What was good about your visit?] },
            },
          ]
      - user: "What themes run through the survey's answers on what was good?"
        means:
          [
            {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?] },
            },
          ]
      - user: "The names are a bit clunky. Could you come up with better ones?"
        means: [{ tool: label_topics, rows: { file: visit-survey.csv } }]
      - user: "Now turn it into a report with the title What our visitors value."
        means:
          [
            {
              tool: write_report,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  column: { any_of: [[What was good about your visit?], null] },
                  title: What our visitors value,
                  out: { any_of: [$any, null] },
                },
            },
          ]
  - name: "survey fewer themes and a map"
    turns:
      - user: "What are people asking us to improve in visit-survey.csv? I mean the themes in the done better column."
        means:
          [
            {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            },
          ]
      - user: "That's more than the trustees will sit through. Could you redo it with just four?"
        means:
          [
            {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?], topics: 4 },
            },
          ]
      - user: "How many people are in topic 2 now?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [topic=2] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "And how did they score their experience? A count for each score is fine."
        means:
          [
            {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [topic=2] },
              arguments: { group_by: ["Overall, how was your experience?"] },
            },
          ]
      - user: "Which of the four themes has the most negative feeling?"
        means:
          [
            {
              tool: detect_sentiment,
              rows: { file: visit-survey.csv },
              arguments: { column: { any_of: [[What could we have done better?], null] } },
            },
          ]
      - user: "Call topic 0 No suggestions and topic 3 Aftercare, please."
        means:
          [
            {
              tool: label_topics,
              rows: { file: visit-survey.csv },
              arguments: { labels: [0=No suggestions, 3=Aftercare] },
            },
          ]
      - user: "Good. Write it up for the trustees as trustees.docx."
        means:
          [
            {
              tool: write_report,
              rows: { file: visit-survey.csv },
              arguments: { column: { any_of: [[What could we have done better?], null] }, out: trustees.docx },
            },
          ]
  - name: "survey following up one respondent"
    turns:
      - user: "A lady rang about her form this morning. Can you bring up respondent 42 in visit-survey.csv?"
        means: [{ tool: read_rows, rows: { file: visit-survey.csv, where: [Respondent ID=42] } }]
      - user: "Thanks. How many people mention communication in what we could have done better?"
        means:
          [
            {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: communicat }, all: true, column: [What could we have done better?] },
            },
          ]
      - user: "Did any of them give us a 5? I'd like to see those first."
        means:
          [
            {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=5"], found: true },
            },
          ]
      - user: "Can you find me their home addresses? I'd like to write and apologise."
        means: []
      - user: "Fair enough, it was anonymous. What's the balance of positive and negative across the survey's done better answers?"
        means:
          [
            {
              tool: detect_sentiment,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            },
          ]
      - user: "Save just the negative ones as to-review.csv, please."
        means:
          [
            {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [sentiment=negative] },
              arguments: { out: to-review.csv },
            },
          ]
  - name: "survey then the bigger patient file"
    turns:
      - user: "I'm comparing two sources today. First, how many of the what was good answers in visit-survey.csv talk about staff being helpful?"
        means:
          [
            {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: help }, all: true, column: [What was good about your visit?] },
            },
          ]
      - user: "What's the average experience score among them?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: visit-survey.csv, found: true },
              arguments: { mean: "Overall, how was your experience?", limit: { any_of: [0, null] } },
            },
          ]
      - user: "What are the themes in the what was good answers? I'll need those for the comparison."
        means:
          [
            {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?] },
            },
          ]
      - user: "Now for the second source. What themes do you get from patients.csv?"
        means: [{ tool: find_topics, rows: { file: patients.csv } }]
      - user: "Back in the visit survey, please rename topic 2 to Clear explanations."
        means: [{ tool: label_topics, rows: { file: visit-survey.csv }, arguments: { labels: [2=Clear explanations] } }]
      - user: "And let me see a few answers from it, just to check the name fits."
        means:
          [
            {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [topic=2] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            },
          ]
  - name: "survey middling scores"
    turns:
      - user: "We always ignore the people in the middle. Show me the responses in visit-survey.csv with an experience score of 2 or 3."
        means:
          [
            { tool: read_rows, rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=2|3"] } },
            {
              tool: read_rows,
              rows:
                {
                  file: visit-survey.csv,
                  where: ["Overall, how was your experience?>=2", "Overall, how was your experience?<=3"],
                },
            },
          ]
      - user: "How do they feel, going by what they said we could have done better?"
        means:
          [
            {
              tool: detect_sentiment,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=2|3"] },
              arguments: { column: [What could we have done better?] },
            },
            {
              tool: detect_sentiment,
              rows:
                {
                  file: visit-survey.csv,
                  where: ["Overall, how was your experience?>=2", "Overall, how was your experience?<=3"],
                },
              arguments: { column: [What could we have done better?] },
            },
          ]
      - user: "Could you write a report on those answers of theirs? Name it nearly-there.md."
        means:
          [
            {
              tool: write_report,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=2|3"] },
              arguments: { column: [What could we have done better?], out: nearly-there.md },
            },
            {
              tool: write_report,
              rows:
                {
                  file: visit-survey.csv,
                  where: ["Overall, how was your experience?>=2", "Overall, how was your experience?<=3"],
                },
              arguments: { column: [What could we have done better?], out: nearly-there.md },
            },
          ]
      - user: "How many of our respondents mention appointments under what we could have done better?"
        means:
          [
            {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: appointment }, all: true, column: [What could we have done better?] },
            },
          ]
      - user: "Remind me how many rows the survey has, so I can work out a percentage."
        means:
          [
            { tool: read_rows, rows: { file: visit-survey.csv }, arguments: { limit: { any_of: [0, null] } } },
            { tool: inspect_file, rows: { file: visit-survey.csv } },
          ]
  - name: "survey both questions together"
    turns:
      - user: "I don't mind which box people wrote in. Could you find the themes in visit-survey.csv using both of the open questions together?"
        means:
          [
            {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?, What could we have done better?] },
            },
          ]
      - user: "Let me see five responses from topic 3. I'm not convinced by it."
        means: [{ tool: read_rows, rows: { file: visit-survey.csv, where: [topic=3] }, arguments: { limit: 5 } }]
      - user: "Hmm, could I have the next five?"
        means:
          [{ tool: read_rows, rows: { file: visit-survey.csv, where: [topic=3] }, arguments: { limit: 5, offset: 5 } }]
      - user: "Yes, that's really the same as topic 1. Please merge the two."
        means:
          [{ tool: label_topics, rows: { file: visit-survey.csv }, arguments: { merge: { any_of: [[1+3], [3+1]] } } }]
      - user: "What's the average experience score for each topic now?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: visit-survey.csv },
              arguments: { group_by: [topic], mean: "Overall, how was your experience?" },
            },
          ]
  - name: "tickets monday catch-up"
    turns:
      - user: "I've been away for a while and need to catch up. What are customers writing in about in tickets.csv?"
        means: [{ tool: find_topics, rows: { file: tickets.csv } }]
      - user: "Is any of that on the rise?"
        means: [{ tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: { any_of: [created, null] } } }]
      - user: "How many tickets are in topic 2? That one's new to me."
        means:
          [
            {
              tool: read_rows,
              rows: { file: tickets.csv, where: [topic=2] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Which channels did they come in through?"
        means: [{ tool: read_rows, rows: { file: tickets.csv, where: [topic=2] }, arguments: { group_by: [channel] } }]
      - user: "What was our average rating in each month? I have to fill in the scorecard."
        means:
          [
            {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: [created], period: month, mean: rating },
            },
          ]
      - user: "Great. Please put a report together for my manager as support-update.docx."
        means: [{ tool: write_report, rows: { file: tickets.csv }, arguments: { out: support-update.docx } }]
  - name: "tickets chat team review"
    turns:
      - user: "I run the live chat team. How many of the tickets in tickets.csv came in by chat?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=chat] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "What do they tend to be about?"
        means: [{ tool: find_topics, rows: { file: tickets.csv, where: [channel=chat] } }]
      - user: "And how are those customers feeling? My team says it's been grim."
        means: [{ tool: detect_sentiment, rows: { file: tickets.csv, where: [channel=chat] } }]
      - user: "Which channel has the best average rating? There's a bet riding on it."
        means: [{ tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [channel], mean: rating } }]
      - user: "Is the difference in sentiment between the channels real, or just noise?"
        means: [{ tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: channel, of: sentiment } }]
      - user: "Looks like I'm buying the coffees. Thanks anyway."
        means: []
  - name: "tickets double charges"
    turns:
      - user: "Finance think we've been billing people twice. How many tickets in tickets.csv are about being charged twice?"
        means: [{ tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: charg }, all: true } }]
      - user: "Oh dear. Can you break them down by month?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: month },
            },
          ]
      - user: "Finance will want the list, so please save those tickets as double-charges.xlsx."
        means:
          [
            { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { out: double-charges.xlsx } },
            {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: charg }, all: true, out: double-charges.xlsx },
            },
          ]
      - user: "While I've got you, how many customers are having password trouble?"
        means: [{ tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: password }, all: true } }]
      - user: "How many tickets did we get each month? I'm doing the rota next."
        means: [{ tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [created], period: month } }]
  - name: "tickets second quarter"
    turns:
      - user: "It's quarterly review time. What were the main topics in tickets.csv from April 2026 onwards?"
        means: [{ tool: find_topics, rows: { file: tickets.csv, where: [created>=2026-04-01] } }]
      - user: "Do they differ by channel at all?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: tickets.csv, where: [created>=2026-04-01] },
              arguments: { by: channel },
            },
          ]
      - user: "Please call topic 1 Delivery delays, which is the wording the warehouse uses."
        means:
          [
            {
              tool: label_topics,
              rows: { file: tickets.csv, where: [created>=2026-04-01] },
              arguments: { labels: [1=Delivery delays] },
            },
          ]
      - user: "How many tickets did we get in February? I remember it being awful."
        means:
          [
            {
              tool: read_rows,
              rows: { file: tickets.csv, where: [created>=2026-02-01, created<=2026-02-28] },
              arguments: { limit: { any_of: [0, null] } },
            },
            {
              tool: read_rows,
              rows: { file: tickets.csv, where: [created>=2026-02-01, created<2026-03-01] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "And how many of those were rated 1?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: tickets.csv, where: [created>=2026-02-01, created<=2026-02-28, rating=1] },
              arguments: { limit: { any_of: [0, null] } },
            },
            {
              tool: read_rows,
              rows: { file: tickets.csv, where: [created>=2026-02-01, created<2026-03-01, rating=1] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Has customer sentiment got better or worse since the start of 2026?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: { any_of: [created, null] }, of: sentiment },
            },
            {
              tool: compare_groups,
              rows: { file: tickets.csv, where: [created>=2026-01-01] },
              arguments: { by: { any_of: [created, null] }, of: sentiment },
            },
          ]
  - name: "tickets unhappy customers"
    turns:
      - user: "I'm ringing round unhappy customers this afternoon. Show me the tickets in tickets.csv with a rating of 1."
        means: [{ tool: read_rows, rows: { file: tickets.csv, where: [rating=1] } }]
      - user: "Newest first, please. They'll remember it better."
        means:
          [
            {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating=1] },
              arguments: { sort: { any_of: [[created desc], [-created]] } },
            },
          ]
      - user: "Only the email ones, actually, as I have contact details for those."
        means:
          [
            {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating=1, channel=email] },
              arguments: { sort: { any_of: [[created desc], [-created], null] } },
            },
          ]
      - user: "Which topics go with low ratings and which with high? I'd like to be prepared."
        means: [{ tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: rating } }]
      - user: "Could you issue each of them a ten pound voucher?"
        means: []
      - user: 'I thought not. Has anything like "my grinder has jammed and won''t turn" come in before?'
        means:
          [
            {
              tool: find_duplicates,
              arguments: { texts: [my grinder has jammed and won't turn], against: tickets.csv },
            },
            {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: grinder }, all: { any_of: [true, null] } },
            },
          ]
  - name: "tickets product quality"
    turns:
      - user: "The roastery asked me whether anyone complains about stale coffee. Can you look in tickets.csv?"
        means:
          [
            {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: stale }, all: { any_of: [true, null] } },
            },
          ]
      - user: "What sort of ratings did those people leave? An average will do."
        means:
          [
            {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { mean: rating, limit: { any_of: [0, null] } },
            },
          ]
      - user: "How many tickets are there about the grinder? The supplier is visiting on Thursday."
        means: [{ tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: grinder }, all: true } }]
      - user: "Let me see a few so I have something to show him."
        means:
          [
            {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            },
          ]
      - user: "What are our customers' biggest complaints?"
        means: [{ tool: find_topics, rows: { file: tickets.csv, where: [feedback_kinds=problem] } }]
      - user: "Could you write those complaint topics up as complaints.html?"
        means:
          [
            {
              tool: write_report,
              rows: { file: tickets.csv, where: [feedback_kinds=problem] },
              arguments: { out: complaints.html },
            },
          ]
  - name: "tickets fixing the topic list"
    turns:
      - user: "We're redoing the help desk categories. Could you find eight topics in tickets.csv?"
        means: [{ tool: find_topics, rows: { file: tickets.csv }, arguments: { topics: 8 } }]
      - user: "I'd treat 1 and 3 as one category, so go ahead and merge them."
        means: [{ tool: label_topics, rows: { file: tickets.csv }, arguments: { merge: { any_of: [[1+3], [3+1]] } } }]
      - user: "What's actually in topic 0? A few examples would help."
        means:
          [
            {
              tool: read_rows,
              rows: { file: tickets.csv, where: [topic=0] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            },
          ]
      - user: "Are people raising it more in some months than others? Just give me the monthly counts."
        means:
          [
            {
              tool: read_rows,
              rows: { file: tickets.csv, where: [topic=0] },
              arguments: { group_by: [created], period: month },
            },
          ]
      - user: "Do the email, chat and web form customers raise different topics?"
        means: [{ tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: channel } }]
      - user: "That settles it. Save the count for each topic to categories.csv."
        means: [{ tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [topic], out: categories.csv } }]
  - name: "tickets questions for the faq"
    turns:
      - user: "I'm writing an FAQ page. Could you run sentiment on tickets.csv so we can see what kinds of feedback there are?"
        means: [{ tool: detect_sentiment, rows: { file: tickets.csv } }]
      - user: "Show me the ones that are questions."
        means: [{ tool: read_rows, rows: { file: tickets.csv, where: [feedback_kinds=question] } }]
      - user: "What themes do they fall into? Each could be a section of the page."
        means: [{ tool: find_topics, rows: { file: tickets.csv, where: [feedback_kinds=question] } }]
      - user: "Are there duplicate tickets in the file? I suspect some people write in twice."
        means: [{ tool: find_duplicates, rows: { file: tickets.csv } }]
      - user: 'Are "How do I reset my password?" and "How do I change my password?" really the same question? I don''t want to list both.'
        means:
          [{ tool: compare_questions, arguments: { a: How do I reset my password?, b: How do I change my password? } }]
      - user: "Good to know. I'll get writing."
        means: []
  - name: "tickets web form rethink"
    turns:
      - user: "We might retire the web form. What's the average rating for web form tickets in tickets.csv?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=web form] },
              arguments: { mean: rating, limit: { any_of: [0, null] } },
            },
          ]
      - user: "And for email?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=email] },
              arguments: { mean: rating, limit: { any_of: [0, null] } },
            },
          ]
      - user: "How many customers ask for a refund? That's the other thing on my list today."
        means: [{ tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: refund }, all: true } }]
      - user: "Which channels do they use?"
        means: [{ tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { group_by: [channel] } }]
      - user: "Which topics have been growing month on month?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: { any_of: [created, null] }, period: month },
            },
          ]
      - user: "Please write a report that compares the channels. I'll take it to the ops meeting."
        means:
          [
            {
              tool: write_report,
              rows: { file: tickets.csv },
              arguments: { by: [channel], out: { any_of: [$any, null] } },
            },
          ]
  - name: "tickets june handover"
    turns:
      - user: "I'm writing handover notes. How did customers feel in June 2026, going by tickets.csv?"
        means:
          [
            { tool: detect_sentiment, rows: { file: tickets.csv, where: [created>=2026-06-01, created<=2026-06-30] } },
            { tool: detect_sentiment, rows: { file: tickets.csv, where: [created>=2026-06-01, created<2026-07-01] } },
            { tool: detect_sentiment, rows: { file: tickets.csv, where: [created>=2026-06-01] } },
          ]
      - user: "Can you show me a few of the negative ones?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: tickets.csv, where: [created>=2026-06-01, created<=2026-06-30, sentiment=negative] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            },
            {
              tool: read_rows,
              rows: { file: tickets.csv, where: [created>=2026-06-01, created<2026-07-01, sentiment=negative] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            },
            {
              tool: read_rows,
              rows: { file: tickets.csv, where: [created>=2026-06-01, sentiment=negative] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            },
          ]
      - user: "My replacement will want to know the usual workload. How many tickets come through each channel?"
        means: [{ tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [channel] } }]
      - user: "Could you sort the tickets into billing, delivery, account and product for her?"
        means:
          [
            {
              tool: classify_texts,
              rows: { file: tickets.csv },
              arguments: { labels: [billing, delivery, account, product] },
            },
          ]
      - user: "She's going to find that really handy, thanks."
        means: []
  - name: "patients two trusts"
    turns:
      - user: "I'm preparing for a joint meeting of the two trusts. What do people talk about in patients.csv?"
        means: [{ tool: find_topics, rows: { file: patients.csv } }]
      - user: "Does one trust hear more about certain things than the other?"
        means: [{ tool: compare_groups, rows: { file: patients.csv }, arguments: { by: trust } }]
      - user: "How many comments are from NHFT?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "And how do they divide up between the topics?"
        means:
          [{ tool: read_rows, rows: { file: patients.csv, where: [trust=NHFT] }, arguments: { group_by: [topic] } }]
      - user: "Are any topics becoming more common over time? The chair is bound to ask."
        means: [{ tool: compare_groups, rows: { file: patients.csv }, arguments: { by: { any_of: [date, null] } } }]
      - user: "Please write it up with a comparison by trust, as joint-meeting.docx."
        means:
          [{ tool: write_report, rows: { file: patients.csv }, arguments: { by: [trust], out: joint-meeting.docx } }]
  - name: "patients ambulance service mood"
    turns:
      - user: "I work for NEAS, so could you tell me how our patients feel in patients.csv?"
        means: [{ tool: detect_sentiment, rows: { file: patients.csv, where: [trust=NEAS] } }]
      - user: "How many were negative? I just need the number."
        means:
          [
            {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NEAS, sentiment=negative] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Save those to neas-negative.csv for our complaints lead, please."
        means:
          [
            {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NEAS, sentiment=negative] },
              arguments: { out: neas-negative.csv },
            },
          ]
      - user: "Which trust has more comments in the file?"
        means: [{ tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [trust] } }]
      - user: "Is there a real difference in sentiment between the two?"
        means: [{ tool: compare_groups, rows: { file: patients.csv }, arguments: { by: trust, of: sentiment } }]
      - user: "That's fair. I'll stop being competitive now."
        means: []
  - name: "patients the call handlers"
    turns:
      - user: "We've had a query about the call handlers. How many comments in patients.csv mention them?"
        means: [{ tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: call }, all: true } }]
      - user: "Are they mostly positive or negative?"
        means: [{ tool: detect_sentiment, rows: { file: patients.csv, found: true } }]
      - user: "How many answers did each survey question get? I'm checking the return."
        means: [{ tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [question] } }]
      - user: 'Let me read some of the answers to "How could we improve?"'
        means:
          [
            {
              tool: read_rows,
              rows: { file: patients.csv, where: [question=How could we improve?] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            },
          ]
      - user: "There's a lot of filler there. What are the themes, though?"
        means: [{ tool: find_topics, rows: { file: patients.csv, where: [question=How could we improve?] } }]
      - user: "How many patients mention being treated with dignity? It's one of our standards."
        means: [{ tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: dignity }, all: true } }]
  - name: "patients poor ratings"
    turns:
      - user: "In patients.csv a 4 or 5 means a poor experience. How many of those have we had?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: patients.csv, where: [rating=4|5] },
              arguments: { limit: { any_of: [0, null] } },
            },
            {
              tool: read_rows,
              rows: { file: patients.csv, where: [rating>=4, rating<=5] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Which trust were they with?"
        means:
          [
            { tool: read_rows, rows: { file: patients.csv, where: [rating=4|5] }, arguments: { group_by: [trust] } },
            {
              tool: read_rows,
              rows: { file: patients.csv, where: [rating>=4, rating<=5] },
              arguments: { group_by: [trust] },
            },
          ]
      - user: "I should read some myself. Could you show me five?"
        means:
          [
            { tool: read_rows, rows: { file: patients.csv, where: [rating=4|5] }, arguments: { limit: 5 } },
            { tool: read_rows, rows: { file: patients.csv, where: [rating>=4, rating<=5] }, arguments: { limit: 5 } },
          ]
      - user: "Which topics go along with better or worse ratings?"
        means: [{ tool: compare_groups, rows: { file: patients.csv }, arguments: { by: rating } }]
      - user: "Topic 1's name won't mean much to clinicians. Please change it to Quality of care."
        means: [{ tool: label_topics, rows: { file: patients.csv }, arguments: { labels: [1=Quality of care] } }]
      - user: "And a report, please, when you're ready."
        means: [{ tool: write_report, rows: { file: patients.csv }, arguments: { out: { any_of: [$any, null] } } }]
  - name: "patients what was good"
    turns:
      - user: 'It''s staff awards season. What themes come up in patients.csv for the question "What was good?"'
        means: [{ tool: find_topics, rows: { file: patients.csv, where: [question=What was good?] } }]
      - user: "I think 0 and 1 overlap quite a bit. Would you join them?"
        means:
          [
            {
              tool: label_topics,
              rows: { file: patients.csv, where: [question=What was good?] },
              arguments: { merge: { any_of: [[0+1], [1+0]] } },
            },
          ]
      - user: "Give me a few quotes from topic 2 for the certificates."
        means:
          [
            {
              tool: read_rows,
              rows: { file: patients.csv, where: [question=What was good?, topic=2] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            },
          ]
      - user: "How many comments do we get per month? The awards panel asked about response levels."
        means: [{ tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [date], period: month } }]
      - user: "Can you do that by quarter instead? It's a bit long."
        means: [{ tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [date], period: quarter } }]
      - user: "Lovely, save that as responses-by-quarter.xlsx."
        means:
          [
            {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments: { group_by: [date], period: quarter, out: responses-by-quarter.xlsx },
            },
          ]
  - name: "patients transport"
    turns:
      - user: "The transport contract is up for renewal. Could you find the comments about patient transport in patients.csv?"
        means:
          [
            {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: transport }, all: { any_of: [true, null] } },
            },
          ]
      - user: "Please save them as transport.xlsx for procurement."
        means:
          [
            { tool: read_rows, rows: { file: patients.csv, found: true }, arguments: { out: transport.xlsx } },
            {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: transport }, all: { any_of: [true, null] }, out: transport.xlsx },
            },
          ]
      - user: "How do our patients feel, on the whole?"
        means: [{ tool: detect_sentiment, rows: { file: patients.csv } }]
      - user: "Has that been shifting from one quarter to the next?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: patients.csv },
              arguments: { by: { any_of: [date, null] }, of: sentiment, period: quarter },
            },
          ]
      - user: "Show me a few of the comments that count as praise. I could do with cheering up."
        means:
          [
            {
              tool: read_rows,
              rows: { file: patients.csv, where: [feedback_kinds=praise] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            },
          ]
      - user: "What's the average rating at each trust?"
        means: [{ tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [trust], mean: rating } }]
  - name: "patients the 2022 annual account"
    turns:
      - user: "I'm filling a gap in an old annual account. How many comments in patients.csv are dated 1 January 2022 or later?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: patients.csv, where: [date>=2022-01-01] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "What were people raising in them?"
        means: [{ tool: find_topics, rows: { file: patients.csv, where: [date>=2022-01-01] } }]
      - user: "That's what I needed. Could you make it into a report called account-2022.docx?"
        means:
          [
            {
              tool: write_report,
              rows: { file: patients.csv, where: [date>=2022-01-01] },
              arguments: { out: account-2022.docx },
            },
          ]
      - user: "How many comments came in before 2022?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: patients.csv, where: [date<2022-01-01] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Has anybody ever mentioned dementia? A governor asked me in the corridor."
        means:
          [
            {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: dementia }, all: { any_of: [true, null] } },
            },
          ]
      - user: "I'll let her know. Thanks for being so quick."
        means: []
  - name: "patients cleaning up the themes"
    turns:
      - user: 'Can you find the themes in patients.csv, but skip the rows where the text is just "Did not answer"?'
        means: [{ tool: find_topics, rows: { file: patients.csv, where: [text!=Did not answer] } }]
      - user: "Which of them are people most unhappy about?"
        means: [{ tool: detect_sentiment, rows: { file: patients.csv, where: [text!=Did not answer] } }]
      - user: "Please rename topic 3 to Time to be seen. It's less blunt."
        means:
          [
            {
              tool: label_topics,
              rows: { file: patients.csv, where: [text!=Did not answer] },
              arguments: { labels: [3=Time to be seen] },
            },
          ]
      - user: "How many rows does the file have? I need it for the methods paragraph."
        means:
          [
            { tool: read_rows, rows: { file: patients.csv }, arguments: { limit: { any_of: [0, null] } } },
            { tool: inspect_file, rows: { file: patients.csv } },
          ]
      - user: 'And how many of them say "Did not answer"?'
        means:
          [
            {
              tool: read_rows,
              rows: { file: patients.csv, where: [text=Did not answer] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Is that mostly one trust? Give me the count for each."
        means:
          [
            {
              tool: read_rows,
              rows: { file: patients.csv, where: [text=Did not answer] },
              arguments: { group_by: [trust] },
            },
          ]
  - name: "patients mental health wards"
    turns:
      - user: "I'm visiting NHFT next week. What are their patients' main complaints in patients.csv?"
        means: [{ tool: find_topics, rows: { file: patients.csv, where: [trust=NHFT, feedback_kinds=problem] } }]
      - user: "Could you show me some from topic 1? I'd like to go in informed."
        means:
          [
            {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NHFT, feedback_kinds=problem, topic=1] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            },
          ]
      - user: "How many patients in the file mention medication? Pharmacy at both trusts want to know."
        means: [{ tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: medic }, all: true } }]
      - user: "Could you split that by trust for them?"
        means: [{ tool: read_rows, rows: { file: patients.csv, found: true }, arguments: { group_by: [trust] } }]
      - user: "Do the five survey questions bring out different topics?"
        means: [{ tool: compare_groups, rows: { file: patients.csv }, arguments: { by: question } }]
      - user: 'A note here says "The nurse rang the patient''s daughter because she was worried". Who does "she" refer to?'
        means: [{ tool: resolve_pronoun, arguments: { text: { has: nurse rang }, pronoun: { any_of: [she, null] } } }]
  - name: "patients waiting over time"
    turns:
      - user: "People keep telling me the waits have got worse. How many comments in patients.csv are about long waits?"
        means: [{ tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: wait }, all: true } }]
      - user: "Can you lay those out by month?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: patients.csv, found: true },
              arguments: { group_by: [date], period: month },
            },
          ]
      - user: "Which subjects are rising and which are falling? I don't want to fixate on one thing."
        means: [{ tool: compare_groups, rows: { file: patients.csv }, arguments: { by: { any_of: [date, null] } } }]
      - user: "Let me have a look at the comments in topic 0."
        means: [{ tool: read_rows, rows: { file: patients.csv, where: [topic=0] } }]
      - user: "How are the ratings distributed? I realise I've never checked."
        means: [{ tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [rating] } }]
      - user: "I think I've got the picture. Have a good evening."
        means: []
  - name: "reviews product meeting"
    turns:
      - user: "We've got a product meeting shortly. What are people saying in app reviews.csv?"
        means: [{ tool: find_topics, rows: { file: app reviews.csv } }]
      - user: "Which of those topics go with low stars?"
        means: [{ tool: compare_groups, rows: { file: app reviews.csv }, arguments: { by: stars } }]
      - user: "Could I see a few reviews from topic 1?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [topic=1] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            },
          ]
      - user: "How many of them gave just one star?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [topic=1, stars=1] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "What's the general mood among reviewers?"
        means: [{ tool: detect_sentiment, rows: { file: app reviews.csv } }]
      - user: "That'll do nicely. Write it up as product-meeting.html, please."
        means: [{ tool: write_report, rows: { file: app reviews.csv }, arguments: { out: product-meeting.html } }]
  - name: "reviews one star"
    turns:
      - user: "I've been asked to look into our worst reviews. How many one-star reviews are in app reviews.csv?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [stars=1] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "What are they about?"
        means: [{ tool: find_topics, rows: { file: app reviews.csv, where: [stars=1] } }]
      - user: "Topic 0 is basically the app not opening, so call it Won't start."
        means:
          [
            {
              tool: label_topics,
              rows: { file: app reviews.csv, where: [stars=1] },
              arguments: { labels: [0=Won't start] },
            },
          ]
      - user: "Which apps have the most reviews? I don't know this portfolio very well."
        means:
          [
            {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: [app], sort: { any_of: [[count desc], null] }, limit: { any_of: [5, 10, null] } },
            },
          ]
      - user: "Show me the reviews for com.eterno, then."
        means: [{ tool: read_rows, rows: { file: app reviews.csv, where: [app=com.eterno] } }]
      - user: "How many reviewers complain about ads? Marketing swears it's hardly any."
        means: [{ tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: ad }, all: true } }]
  - name: "reviews battery"
    turns:
      - user: "An engineer mentioned battery drain to me. How often does it come up in app reviews.csv?"
        means:
          [{ tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: batter }, all: true } }]
      - user: "Which apps are those reviews for?"
        means: [{ tool: read_rows, rows: { file: app reviews.csv, found: true }, arguments: { group_by: [app] } }]
      - user: "He'd like to read them himself, so please save the reviews to battery.csv."
        means:
          [
            { tool: read_rows, rows: { file: app reviews.csv, found: true }, arguments: { out: battery.csv } },
            {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { has: batter }, all: true, out: battery.csv },
            },
          ]
      - user: "What's the average star rating for each label?"
        means: [{ tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [label], mean: stars } }]
      - user: "I'm a little worried by SECURITY. Can you list those reviews?"
        means: [{ tool: read_rows, rows: { file: app reviews.csv, where: [label=SECURITY] } }]
      - user: "Do any reviewers sound sarcastic? I'd hate to quote one as a compliment."
        means: [{ tool: detect_sarcasm, rows: { file: app reviews.csv } }]
  - name: "reviews the weather widget"
    turns:
      - user: "I look after com.droid27.transparentclockweather. How do its users feel in app reviews.csv?"
        means:
          [
            {
              tool: detect_sentiment,
              rows: { file: app reviews.csv, where: [app=com.droid27.transparentclockweather] },
            },
          ]
      - user: "And what's the average number of stars?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [app=com.droid27.transparentclockweather] },
              arguments: { mean: stars, limit: { any_of: [0, null] } },
            },
          ]
      - user: "Does anyone mention the update? We had a rough release."
        means:
          [
            {
              tool: search_texts,
              rows: { file: app reviews.csv, where: [app=com.droid27.transparentclockweather] },
              arguments: { query: { has: update }, all: { any_of: [true, null] } },
            },
          ]
      - user: "How many reviews are there at each star level in this file? I need a benchmark."
        means: [{ tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [stars] } }]
      - user: "Could you post a reply to the unhappy ones on the Play Store?"
        means: []
      - user: "Understood, I'll do it by hand."
        means: []
  - name: "reviews roadmap"
    turns:
      - user: "It's roadmap planning week. What themes are there among the reviews labelled FEATURE in app reviews.csv?"
        means: [{ tool: find_topics, rows: { file: app reviews.csv, where: [label=FEATURE] } }]
      - user: "How many reviews are behind each of those?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=FEATURE] },
              arguments: { group_by: [topic] },
            },
          ]
      - user: "How many reviews are labelled BUG? I have to argue for some fixing time as well."
        means:
          [
            {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=BUG] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Please export them to bug-reviews.xlsx."
        means:
          [
            {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=BUG] },
              arguments: { out: bug-reviews.xlsx },
            },
          ]
      - user: "Does sentiment differ from one label to another?"
        means: [{ tool: compare_groups, rows: { file: app reviews.csv }, arguments: { by: label, of: sentiment } }]
      - user: "Thanks, I think I can make the case now."
        means: []
  - name: "reviews testimonials"
    turns:
      - user: "I need testimonials for the website. Could you show me some five-star reviews from app reviews.csv?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [stars=5] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            },
          ]
      - user: "Do any of them say it's easy to use?"
        means:
          [
            {
              tool: search_texts,
              rows: { file: app reviews.csv, where: [stars=5] },
              arguments: { query: { has: easy }, all: { any_of: [true, null] } },
            },
          ]
      - user: "How many people report crashes? I'd better know before we boast."
        means:
          [{ tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: crash }, all: true } }]
      - user: "Hmm. What did they give us in stars, on average?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true },
              arguments: { mean: stars, limit: { any_of: [0, null] } },
            },
          ]
      - user: "What are the main themes in the reviews?"
        means: [{ tool: find_topics, rows: { file: app reviews.csv } }]
      - user: 'How close in meaning are "simple and great" and "easy and excellent"? I don''t want two quotes saying the same thing.'
        means: [{ tool: score_similarity, arguments: { a: simple and great, b: easy and excellent } }]
  - name: "reviews neatening for a client"
    turns:
      - user: "A client sent over app reviews.csv and wants about five themes. Can you find exactly five?"
        means: [{ tool: find_topics, rows: { file: app reviews.csv }, arguments: { topics: 5 } }]
      - user: "Topics 2 and 3 both read as general praise, so let's merge them."
        means:
          [{ tool: label_topics, rows: { file: app reviews.csv }, arguments: { merge: { any_of: [[2+3], [3+2]] } } }]
      - user: "Please name topic 0 Stability problems."
        means: [{ tool: label_topics, rows: { file: app reviews.csv }, arguments: { labels: [0=Stability problems] } }]
      - user: "How many reviews does that topic have?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [topic=0] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "The client likes a table. Could you give me the average stars per theme?"
        means: [{ tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [topic], mean: stars } }]
      - user: "Now the report, please, titled Voice of the user and saved as client.docx."
        means:
          [
            {
              tool: write_report,
              rows: { file: app reviews.csv },
              arguments: { title: Voice of the user, out: client.docx },
            },
          ]
  - name: "reviews labelling the next batch"
    turns:
      - user: "Someone spent days labelling app reviews.csv by hand. Could you train a classifier on the label column so we needn't do it again?"
        means: [{ tool: train_classifier, rows: { file: app reviews.csv }, arguments: { label_column: label } }]
      - user: "PERFORMANCE seems a small class. How many reviews have that label?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=PERFORMANCE] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Let me look at a few, to see if they were labelled sensibly."
        means:
          [
            {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=PERFORMANCE] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            },
          ]
      - user: "Are there any duplicate reviews in the file? That could skew things."
        means: [{ tool: find_duplicates, rows: { file: app reviews.csv } }]
      - user: "Finally, what would reviewers most like us to add? Themes among the requests would be ideal."
        means: [{ tool: find_topics, rows: { file: app reviews.csv, where: [feedback_kinds=request] } }]
      - user: "How many reviews are there under each label? It's for my notes."
        means: [{ tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [label] } }]
  - name: "reviews lukewarm users"
    turns:
      - user: "I think the three-star people are the ones we can win over. What do they talk about in app reviews.csv?"
        means: [{ tool: find_topics, rows: { file: app reviews.csv, where: [stars=3] } }]
      - user: "Actually, include the two-star reviews as well. That's a bit thin on its own."
        means:
          [
            { tool: find_topics, rows: { file: app reviews.csv, where: [stars=2|3] } },
            { tool: find_topics, rows: { file: app reviews.csv, where: [stars>=2, stars<=3] } },
          ]
      - user: "How do they feel about each of those topics?"
        means:
          [
            { tool: detect_sentiment, rows: { file: app reviews.csv, where: [stars=2|3] } },
            { tool: detect_sentiment, rows: { file: app reviews.csv, where: [stars>=2, stars<=3] } },
          ]
      - user: "How many reviews mention logging in? Support asked me to check."
        means: [{ tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: log }, all: true } }]
      - user: "What's the average star rating in this file?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { mean: stars, limit: { any_of: [0, null] } },
            },
          ]
      - user: "Not as bad as I feared. Cheers."
        means: []
  - name: "reviews then support tickets"
    turns:
      - user: "Could you check the sentiment in app reviews.csv? It's for the monthly numbers."
        means: [{ tool: detect_sentiment, rows: { file: app reviews.csv } }]
      - user: "Are there any five-star reviews that came out negative? I'd like to see them."
        means: [{ tool: read_rows, rows: { file: app reviews.csv, where: [stars=5, sentiment=negative] } }]
      - user: "Which labels get the most negative reviews? A cross-table of label and sentiment would do."
        means:
          [
            {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: { any_of: [[label, sentiment], [sentiment, label]] } },
            },
          ]
      - user: "Please save that as label-mood.csv."
        means:
          [
            {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: { any_of: [[label, sentiment], [sentiment, label]] }, out: label-mood.csv },
            },
          ]
      - user: "I need the same sentiment check on tickets.csv too, if you don't mind."
        means: [{ tool: detect_sentiment, rows: { file: tickets.csv } }]
  - name: "issues three projects"
    turns:
      - user: "I'm new to developer relations. What sorts of things get raised in issues.csv?"
        means: [{ tool: find_topics, rows: { file: issues.csv } }]
      - user: "Do the three repos differ much in what people raise?"
        means: [{ tool: compare_groups, rows: { file: issues.csv }, arguments: { by: repo } }]
      - user: "How many issues are from microsoft/vscode? That's the one I'll be covering."
        means:
          [
            {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=microsoft/vscode] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "How do they break down by label?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=microsoft/vscode] },
              arguments: { group_by: [label] },
            },
          ]
      - user: "Which topics have been growing over the years?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: issues.csv },
              arguments: { by: { any_of: [created, null] }, period: { any_of: [year, null] } },
            },
          ]
      - user: "Could you write a report I can read on the train? Markdown is fine, as onboarding.md."
        means: [{ tool: write_report, rows: { file: issues.csv }, arguments: { out: onboarding.md } }]
  - name: "issues react triage"
    turns:
      - user: "I'm on triage for React this week. What are the themes in the facebook/react issues in issues.csv?"
        means: [{ tool: find_topics, rows: { file: issues.csv, where: [repo=facebook/react] } }]
      - user: "I bet a lot of those are repeats. Can you check for duplicates?"
        means: [{ tool: find_duplicates, rows: { file: issues.csv, where: [repo=facebook/react] } }]
      - user: "And please rename topic 0 to DevTools errors."
        means:
          [
            {
              tool: label_topics,
              rows: { file: issues.csv, where: [repo=facebook/react] },
              arguments: { labels: [0=DevTools errors] },
            },
          ]
      - user: "How many issues does each repo have? I'm wondering if I drew the short straw."
        means: [{ tool: read_rows, rows: { file: issues.csv }, arguments: { group_by: [repo] } }]
      - user: 'Someone just sent me "Unsupported Bridge operation in DevTools". Has that been filed before?'
        means:
          [
            {
              tool: find_duplicates,
              arguments: { texts: [Unsupported Bridge operation in DevTools], against: issues.csv },
            },
            {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: Bridge }, all: { any_of: [true, null] } },
            },
          ]
      - user: "I'll point them to the existing one. Thank you."
        means: []
  - name: "issues installation pain"
    turns:
      - user: "We're rewriting the setup guide. How many issues in issues.csv are about installation?"
        means: [{ tool: search_texts, rows: { file: issues.csv }, arguments: { query: { has: install }, all: true } }]
      - user: "Which projects are they in?"
        means: [{ tool: read_rows, rows: { file: issues.csv, found: true }, arguments: { group_by: [repo] } }]
      - user: "Could you save the issues themselves as install-issues.csv for the docs team?"
        means:
          [
            { tool: read_rows, rows: { file: issues.csv, found: true }, arguments: { out: install-issues.csv } },
            {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: install }, all: true, out: install-issues.csv },
            },
          ]
      - user: "What's the split between bugs, features and questions in the tracker?"
        means: [{ tool: read_rows, rows: { file: issues.csv }, arguments: { group_by: [label] } }]
      - user: "What are the questions mostly about? They might point to other gaps in the docs."
        means: [{ tool: find_topics, rows: { file: issues.csv, where: [label=question] } }]
      - user: "Has anyone raised memory leaks? I was asked at standup."
        means:
          [
            {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: memory }, all: { any_of: [true, null] } },
            },
          ]
  - name: "issues recent activity"
    turns:
      - user: "How many issues in issues.csv were opened from the start of 2023 onwards? I'm putting a slide together."
        means:
          [
            {
              tool: read_rows,
              rows: { file: issues.csv, where: [created>=2023-01-01] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "And how many of them are bugs?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: issues.csv, where: [created>=2023-01-01, label=bug] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Give me those by repo, please."
        means:
          [
            {
              tool: read_rows,
              rows: { file: issues.csv, where: [created>=2023-01-01, label=bug] },
              arguments: { group_by: [repo] },
            },
          ]
      - user: "How many issues were opened each year? That would make a better chart."
        means: [{ tool: read_rows, rows: { file: issues.csv }, arguments: { group_by: [created], period: year } }]
      - user: "Yes, that's the one. Save it to per-year.xlsx."
        means:
          [
            {
              tool: read_rows,
              rows: { file: issues.csv },
              arguments: { group_by: [created], period: year, out: per-year.xlsx },
            },
          ]
      - user: "Has the mix of labels changed over time?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: issues.csv },
              arguments: { by: { any_of: [created, null] }, of: label },
            },
          ]
  - name: "issues tensorflow wishes"
    turns:
      - user: "I'd like to know what TensorFlow users are asking for. Can you find themes in its feature issues in issues.csv?"
        means: [{ tool: find_topics, rows: { file: issues.csv, where: [repo=tensorflow/tensorflow, label=feature] } }]
      - user: "Let me see some examples from topic 1."
        means:
          [
            {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow, label=feature, topic=1] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            },
          ]
      - user: "How many VS Code issues mention the terminal? A colleague's just leaned over to ask."
        means:
          [
            {
              tool: search_texts,
              rows: { file: issues.csv, where: [repo=microsoft/vscode] },
              arguments: { query: { has: terminal }, all: true },
            },
          ]
      - user: "Which repo has the grumpiest issue titles? I mean, does sentiment really differ between them?"
        means: [{ tool: compare_groups, rows: { file: issues.csv }, arguments: { by: repo, of: sentiment } }]
      - user: "Ha, I'll keep that to myself."
        means: []
  - name: "issues bug review"
    turns:
      - user: "We have a bug review on Friday. Could you list the ten newest bugs in issues.csv?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: issues.csv, where: [label=bug] },
              arguments: { sort: { any_of: [[created desc], [-created]] }, limit: { any_of: [10, null] } },
            },
          ]
      - user: "What are the themes across all of the bugs?"
        means: [{ tool: find_topics, rows: { file: issues.csv, where: [label=bug] } }]
      - user: "Are any of them getting more frequent?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: issues.csv, where: [label=bug] },
              arguments: { by: { any_of: [created, null] } },
            },
          ]
      - user: "Good, please put that in a report called bug-review.html."
        means:
          [{ tool: write_report, rows: { file: issues.csv, where: [label=bug] }, arguments: { out: bug-review.html } }]
      - user: "Could I have a table of repo against label? It's for a different meeting."
        means:
          [
            {
              tool: read_rows,
              rows: { file: issues.csv },
              arguments: { group_by: { any_of: [[repo, label], [label, repo]] } },
            },
          ]
      - user: "Can you book a room for Friday as well?"
        means: []
  - name: "issues shaping the topics"
    turns:
      - user: "Could you group issues.csv into ten topics for me? I'm trying to decide on team boundaries."
        means: [{ tool: find_topics, rows: { file: issues.csv }, arguments: { topics: 10 } }]
      - user: "I'd put 0 and 3 with the same team, so please merge those."
        means: [{ tool: label_topics, rows: { file: issues.csv }, arguments: { merge: { any_of: [[0+3], [3+0]] } } }]
      - user: "Show me some of the issues in topic 2. The name doesn't tell me much."
        means:
          [
            {
              tool: read_rows,
              rows: { file: issues.csv, where: [topic=2] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            },
          ]
      - user: "Do bugs, features and questions fall into different topics?"
        means: [{ tool: compare_groups, rows: { file: issues.csv }, arguments: { by: label } }]
      - user: "Topic 2 should be called Build and tooling, now that I've seen it."
        means: [{ tool: label_topics, rows: { file: issues.csv }, arguments: { labels: [2=Build and tooling] } }]
      - user: "Export that topic's issues to tooling.csv, please."
        means: [{ tool: read_rows, rows: { file: issues.csv, where: [topic=2] }, arguments: { out: tooling.csv } }]
  - name: "issues gpu trouble"
    turns:
      - user: "Our hardware partner wants to hear about GPU problems. Can you find them in issues.csv?"
        means:
          [
            {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: GPU }, all: { any_of: [true, null] } },
            },
          ]
      - user: "When were they opened? Counts by year are enough."
        means:
          [
            {
              tool: read_rows,
              rows: { file: issues.csv, found: true },
              arguments: { group_by: [created], period: year },
            },
          ]
      - user: "What's the oldest issue in the file? I'm curious how far back this goes."
        means:
          [
            {
              tool: read_rows,
              rows: { file: issues.csv },
              arguments: { sort: { any_of: [[created], [created asc]] }, limit: { any_of: [1, null] } },
            },
          ]
      - user: "How many issues mention Windows?"
        means: [{ tool: search_texts, rows: { file: issues.csv }, arguments: { query: { has: Windows }, all: true } }]
      - user: "What are the main topics in the tracker? I should give the partner some context."
        means: [{ tool: find_topics, rows: { file: issues.csv } }]
      - user: 'They''re not technical, so what different meanings does the word "kernel" have? I''d like to explain it properly.'
        means: [{ tool: measure_ambiguity, arguments: { words: { any_of: [[en:kernel], [kernel]] } } }]
  - name: "issues editor feedback"
    turns:
      - user: "Would you check the tone of the microsoft/vscode issues in issues.csv? The maintainers are feeling a bit battered."
        means: [{ tool: detect_sentiment, rows: { file: issues.csv, where: [repo=microsoft/vscode] } }]
      - user: "Could I see the negative ones?"
        means: [{ tool: read_rows, rows: { file: issues.csv, where: [repo=microsoft/vscode, sentiment=negative] } }]
      - user: "How many issues have the question label? We're thinking of moving those to a forum."
        means:
          [
            {
              tool: read_rows,
              rows: { file: issues.csv, where: [label=question] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Put them in forum-candidates.xlsx, would you?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: issues.csv, where: [label=question] },
              arguments: { out: forum-candidates.xlsx },
            },
          ]
      - user: "I also owe the leadership team a report comparing the three repos."
        means:
          [{ tool: write_report, rows: { file: issues.csv }, arguments: { by: [repo], out: { any_of: [$any, null] } } }]
      - user: "That's everything off my list, thanks."
        means: []
  - name: "issues before an audit"
    turns:
      - user: "An auditor is going to ask me about issues.csv. Can you describe what's in the file?"
        means: [{ tool: inspect_file, rows: { file: issues.csv } }]
      - user: "How many of the issues are from before 2020?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: issues.csv, where: [created<2020-01-01] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Does the tracker have many duplicate issues? She picked up on that last time."
        means: [{ tool: find_duplicates, rows: { file: issues.csv } }]
      - user: "Could you find the issues about security? She'll certainly want those."
        means:
          [
            {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: security }, all: { any_of: [true, null] } },
            },
          ]
      - user: "How many issues has React had in each year?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=facebook/react] },
              arguments: { group_by: [created], period: year },
            },
          ]
      - user: "And the same for TensorFlow, please."
        means:
          [
            {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow] },
              arguments: { group_by: [created], period: year },
            },
          ]
  - name: "tickets for the board"
    turns:
      - user: "The board meets next week. Could you give me the main themes in tickets.csv?"
        means: [{ tool: find_topics, rows: { file: tickets.csv } }]
      - user: "How do customers feel about each of them? I'd like to know where it hurts."
        means: [{ tool: detect_sentiment, rows: { file: tickets.csv } }]
      - user: "Has anything picked up or died down from one quarter to the next?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: { any_of: [created, null] }, period: quarter },
            },
          ]
      - user: "They don't like jargon, so please call topic 3 Getting signed in."
        means: [{ tool: label_topics, rows: { file: tickets.csv }, arguments: { labels: [3=Getting signed in] } }]
      - user: "I'm happy with that. Could you write it up as board-pack.docx?"
        means: [{ tool: write_report, rows: { file: tickets.csv }, arguments: { out: board-pack.docx } }]
  - name: "reviews for a workshop"
    turns:
      - user: "I'm running a workshop tomorrow. Could you find seven themes in app reviews.csv, one for each table?"
        means: [{ tool: find_topics, rows: { file: app reviews.csv }, arguments: { topics: 7 } }]
      - user: "One table has dropped out, so please fold topics 1 and 2 together."
        means:
          [{ tool: label_topics, rows: { file: app reviews.csv }, arguments: { merge: { any_of: [[1+2], [2+1]] } } }]
      - user: "Do the themes differ from app to app? Somebody is sure to ask."
        means: [{ tool: compare_groups, rows: { file: app reviews.csv }, arguments: { by: app } }]
      - user: "Please save the number of reviews in each theme as handout.xlsx."
        means:
          [{ tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [topic], out: handout.xlsx } }]
      - user: "Wonderful, I'm off to find a printer."
        means: []
  - name: "issues for the maintainers call"
    turns:
      - user: "The maintainers' call is in an hour. Can you tell me the overall tone of issues.csv?"
        means: [{ tool: detect_sentiment, rows: { file: issues.csv } }]
      - user: "Has it changed from year to year? It feels more tense than it used to."
        means:
          [
            {
              tool: compare_groups,
              rows: { file: issues.csv },
              arguments: { by: { any_of: [created, null] }, of: sentiment, period: year },
            },
          ]
      - user: "I'd better bring some substance too. What topics do the issues cover?"
        means: [{ tool: find_topics, rows: { file: issues.csv } }]
      - user: "Those names are hard to say out loud. Could you suggest clearer ones?"
        means: [{ tool: label_topics, rows: { file: issues.csv } }]
      - user: "Much better. Put it all in a report for me, please."
        means: [{ tool: write_report, rows: { file: issues.csv }, arguments: { out: { any_of: [$any, null] } } }]
