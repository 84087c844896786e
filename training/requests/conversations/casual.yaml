# Model-written and model-labelled, from the tools' schemas and the tables alone.
conversations:
  - name: "u4-01-hotel"
    turns:
      - user: "whats in hotel_guest_reviews.csv"
        means:
          - { tool: inspect_file, rows: { file: hotel_guest_reviews.csv } }
      - user: "ok what are ppl moaning about"
        means:
          - { tool: find_topics, rows: { file: hotel_guest_reviews.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: hotel_guest_reviews.csv, where: [sentiment=negative] } }
      - user: "just the airport one pls"
        means:
          - {
              tool: find_topics,
              rows: { file: hotel_guest_reviews.csv, where: [hotel_name=Airport Express Inn, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: hotel_guest_reviews.csv, where: [hotel_name=Airport Express Inn, sentiment=negative] },
            }
      - user: "sorry meant the spa"
        means:
          - {
              tool: find_topics,
              rows: { file: hotel_guest_reviews.csv, where: [hotel_name=Lakeview Spa Resort, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: hotel_guest_reviews.csv, where: [hotel_name=Lakeview Spa Resort, sentiment=negative] },
            }
      - user: "different q. avg cleanliness for each hotel, all guests"
        means:
          - {
              tool: read_rows,
              rows: { file: hotel_guest_reviews.csv },
              arguments: { group_by: [hotel_name], mean: cleanliness_score, sort: { any_of: [[mean desc], null] } },
            }
      - user: "ta"
        means: []
  - name: "u4-02-hotel"
    turns:
      - user: "how many got upgraded in hotel_guest_reviews.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: hotel_guest_reviews.csv, where: [was_upgraded=yes] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and didnt?"
        means:
          - {
              tool: read_rows,
              rows: { file: hotel_guest_reviews.csv, where: [was_upgraded=no] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "of those how many paid over 300 a night"
        means:
          - {
              tool: read_rows,
              rows: { file: hotel_guest_reviews.csv, where: [was_upgraded=no, nightly_rate_eur>300] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "lemme see 5"
        means:
          - {
              tool: read_rows,
              rows: { file: hotel_guest_reviews.csv, where: [was_upgraded=no, nightly_rate_eur>300] },
              arguments: { limit: 5 },
            }
      - user: "are that whole group happy or not"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: hotel_guest_reviews.csv, where: [was_upgraded=no, nightly_rate_eur>300] },
            }
      - user: "stick that in pricey.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: hotel_guest_reviews.csv, where: [was_upgraded=no, nightly_rate_eur>300] },
              arguments: { out: pricey.xlsx },
            }
          - {
              tool: detect_sentiment,
              rows: { file: hotel_guest_reviews.csv, where: [was_upgraded=no, nightly_rate_eur>300] },
              arguments: { out: pricey.xlsx },
            }
  - name: "u4-03-hotel"
    turns:
      - user: "hotel_guest_reviews.csv anything about noise?"
        means:
          - {
              tool: search_texts,
              rows: { file: hotel_guest_reviews.csv },
              arguments: { query: { has: nois }, all: { any_of: [true, null] } },
            }
      - user: "how many is that total"
        means:
          - {
              tool: search_texts,
              rows: { file: hotel_guest_reviews.csv },
              arguments: { query: { has: nois }, all: true },
            }
      - user: "wb parking"
        means:
          - {
              tool: search_texts,
              rows: { file: hotel_guest_reviews.csv },
              arguments: { query: { has: parking }, all: true },
            }
      - user: "same but only ppl on work trips"
        means:
          - {
              tool: search_texts,
              rows: { file: hotel_guest_reviews.csv, where: [trip_purpose=Business] },
              arguments: { query: { has: parking }, all: true },
            }
      - user: "can u email the hotels about it"
        means: []
      - user: "nvm. whole file, reviews per month"
        means:
          - {
              tool: read_rows,
              rows: { file: hotel_guest_reviews.csv },
              arguments: { group_by: [stay_date], period: month },
            }
  - name: "u4-04-hotel"
    turns:
      - user: "hiya"
        means: []
      - user: "got a file hotel_guest_reviews.csv, just need the gist of what guests say"
        means:
          - { tool: find_topics, rows: { file: hotel_guest_reviews.csv } }
      - user: "too many, do 5"
        means:
          - { tool: find_topics, rows: { file: hotel_guest_reviews.csv }, arguments: { topics: 5 } }
      - user: "call topic 0 Front desk"
        means:
          - { tool: label_topics, rows: { file: hotel_guest_reviews.csv }, arguments: { labels: [0=Front desk] } }
      - user: "few from front desk?"
        means:
          - {
              tool: read_rows,
              rows: { file: hotel_guest_reviews.csv, where: [topic=0] },
              arguments: { limit: { any_of: [3, 4, 5, null] } },
            }
      - user: "do all the topics change depending on room type"
        means:
          - { tool: compare_groups, rows: { file: hotel_guest_reviews.csv }, arguments: { by: room_cat } }
      - user: "make the lot into a word doc"
        means:
          - { tool: write_report, rows: { file: hotel_guest_reviews.csv }, arguments: { out: { has: .docx } } }
  - name: "u4-05-hotel"
    turns:
      - user: "3 longest stays in hotel_guest_reviews.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: hotel_guest_reviews.csv },
              arguments: { sort: [los_nights desc], limit: 3 },
            }
      - user: "now the 3 cheapest rates"
        means:
          - {
              tool: read_rows,
              rows: { file: hotel_guest_reviews.csv },
              arguments: { sort: [nightly_rate_eur], limit: 3 },
            }
      - user: "how many didnt say why they were travelling"
        means:
          - {
              tool: read_rows,
              rows: { file: hotel_guest_reviews.csv, where: [trip_purpose=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "back to everyone, count by meal plan"
        means:
          - {
              tool: read_rows,
              rows: { file: hotel_guest_reviews.csv },
              arguments: { group_by: [board_basis], sort: { any_of: [[count desc], null] } },
            }
      - user: "leave out the suites"
        means:
          - {
              tool: read_rows,
              rows: { file: hotel_guest_reviews.csv, where: [room_cat!=STE - Junior Suite] },
              arguments: { group_by: [board_basis], sort: { any_of: [[count desc], null] } },
            }
      - user: "oh and no twins either"
        means:
          - {
              tool: read_rows,
              rows: { file: hotel_guest_reviews.csv, where: [room_cat!=STE - Junior Suite|TWN - Twin] },
              arguments: { group_by: [board_basis], sort: { any_of: [[count desc], null] } },
            }
  - name: "u4-06-book"
    turns:
      - user: "book reviews.csv - do ppl like them or what"
        means:
          - { tool: detect_sentiment, rows: { file: book reviews.csv } }
      - user: "by format?"
        means:
          - { tool: compare_groups, rows: { file: book reviews.csv }, arguments: { by: Format, of: sentiment } }
          - {
              tool: read_rows,
              rows: { file: book reviews.csv },
              arguments: { group_by: [Format, sentiment], share_of: { any_of: [Format, sentiment, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: book reviews.csv },
              arguments: { group_by: [sentiment, Format], share_of: { any_of: [Format, sentiment, null] } },
            }
      - user: "how many gave up on the book"
        means:
          - {
              tool: read_rows,
              rows: { file: book reviews.csv, where: [Reading Status=Did not finish] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "why tho, what do they say"
        means:
          - { tool: find_topics, rows: { file: book reviews.csv, where: [Reading Status=Did not finish] } }
          - {
              tool: find_topics,
              rows: { file: book reviews.csv, where: [Reading Status=Did not finish, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: book reviews.csv, where: [Reading Status=Did not finish, sentiment=negative] },
            }
      - user: "show me the quitters reviews but none with spoilers"
        means:
          - {
              tool: read_rows,
              rows: { file: book reviews.csv, where: [Reading Status=Did not finish, Contains Spoilers?=N] },
            }
      - user: "ouch lol"
        means: []
  - name: "u4-07-book"
    turns:
      - user: "avg stars per book in book reviews.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: book reviews.csv },
              arguments: { group_by: [Book Title], mean: Rating (1-5), sort: { any_of: [[mean desc], null] } },
            }
      - user: "no audiobooks"
        means:
          - {
              tool: read_rows,
              rows: { file: book reviews.csv, where: [Format!=Audiobook] },
              arguments: { group_by: [Book Title], mean: Rating (1-5), sort: { any_of: [[mean desc], null] } },
            }
      - user: "actually per genre not per book"
        means:
          - {
              tool: read_rows,
              rows: { file: book reviews.csv, where: [Format!=Audiobook] },
              arguments: { group_by: [Genre], mean: Rating (1-5), sort: { any_of: [[mean desc], null] } },
            }
      - user: "start over. any copy paste reviews in there"
        means:
          - { tool: find_duplicates, rows: { file: book reviews.csv } }
      - user: "save that as dupes.csv"
        means:
          - { tool: find_duplicates, rows: { file: book reviews.csv }, arguments: { out: dupes.csv } }
      - user: 'is "wow, only took 400 pages to get going" sarcastic'
        means:
          - { tool: detect_sarcasm, arguments: { texts: [{ has: 400 pages }] } }
  - name: "u4-08-book"
    turns:
      - user: "show the 1 stars in book reviews.csv"
        means:
          - { tool: read_rows, rows: { file: book reviews.csv, where: [Rating (1-5)=1] } }
      - user: "2s as well"
        means:
          - { tool: read_rows, rows: { file: book reviews.csv, where: [Rating (1-5)<=2] } }
      - user: "only the rain one"
        means:
          - {
              tool: read_rows,
              rows: { file: book reviews.csv, where: [Rating (1-5)<=2, Book Title=A Short History of Rain] },
            }
      - user: "any of em mention the ending"
        means:
          - {
              tool: search_texts,
              rows: { file: book reviews.csv, where: [Rating (1-5)<=2, Book Title=A Short History of Rain] },
              arguments: { query: { has: ending }, all: { any_of: [true, null] } },
            }
      - user: "k try all books all ratings"
        means:
          - {
              tool: search_texts,
              rows: { file: book reviews.csv },
              arguments: { query: { has: ending }, all: { any_of: [true, null] } },
            }
      - user: "whats the word for a book someone writes about their own life"
        means:
          - { tool: guess_word, arguments: { definitions: [{ has: own life }] } }
  - name: "u4-09-book"
    turns:
      - user: "sort book reviews.csv into plot, characters, price"
        means:
          - { tool: classify_texts, rows: { file: book reviews.csv }, arguments: { labels: [plot, characters, price] } }
      - user: "add delivery too"
        means:
          - {
              tool: classify_texts,
              rows: { file: book reviews.csv },
              arguments: { labels: [plot, characters, price, delivery] },
            }
      - user: "show the plot ones"
        means:
          - { tool: read_rows, rows: { file: book reviews.csv, where: [predicted_label=plot] } }
      - user: "how many of them r kindle"
        means:
          - {
              tool: read_rows,
              rows: { file: book reviews.csv, where: [predicted_label=plot, Format=Kindle eBook] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "not kindle, hardback"
        means:
          - {
              tool: read_rows,
              rows: { file: book reviews.csv, where: [predicted_label=plot, Format=Hardcover] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "cool thats enough"
        means: []
  - name: "u4-10-book"
    turns:
      - user: "book reviews.csv main themes"
        means:
          - { tool: find_topics, rows: { file: book reviews.csv } }
      - user: "topics 1 and 2 look the same, join em"
        means:
          - { tool: label_topics, rows: { file: book reviews.csv }, arguments: { merge: { any_of: [[1+2], [2+1]] } } }
      - user: "which go with bad ratings"
        means:
          - { tool: compare_groups, rows: { file: book reviews.csv }, arguments: { by: Rating (1-5) } }
      - user: "anything going up lately"
        means:
          - {
              tool: compare_groups,
              rows: { file: book reviews.csv },
              arguments: { by: { any_of: [Date Posted, null] } },
            }
      - user: "unrelated, how many reviews are for books over 600 pages"
        means:
          - {
              tool: read_rows,
              rows: { file: book reviews.csv, where: [Page Count>600] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and under a tenner too"
        means:
          - {
              tool: read_rows,
              rows: { file: book reviews.csv, where: [Page Count>600, Price Paid<10] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "u4-11-newsarticles"
    turns:
      - user: "open newsArticles.csv whats it got"
        means:
          - { tool: inspect_file, rows: { file: newsArticles.csv } }
      - user: "what r the headlines about"
        means:
          - { tool: find_topics, rows: { file: newsArticles.csv }, arguments: { column: [headline] } }
      - user: "skip the sport desk"
        means:
          - {
              tool: find_topics,
              rows: { file: newsArticles.csv, where: [newsDesk!=Sport] },
              arguments: { column: [headline] },
            }
      - user: "hm use the actual article text instead"
        means:
          - {
              tool: find_topics,
              rows: { file: newsArticles.csv, where: [newsDesk!=Sport] },
              arguments: { column: [bodyText] },
            }
      - user: "show 3 from topic 1"
        means:
          - {
              tool: read_rows,
              rows: { file: newsArticles.csv, where: [newsDesk!=Sport, topic=1] },
              arguments: { limit: 3 },
            }
      - user: "brb coffee"
        means: []
  - name: "u4-12-newsarticles"
    turns:
      - user: "top 5 most read in newsArticles.csv"
        means:
          - { tool: read_rows, rows: { file: newsArticles.csv }, arguments: { sort: [pageViews desc], limit: 5 } }
      - user: "no i mean most commented"
        means:
          - { tool: read_rows, rows: { file: newsArticles.csv }, arguments: { sort: [numComments desc], limit: 5 } }
      - user: "free ones only"
        means:
          - {
              tool: read_rows,
              rows: { file: newsArticles.csv, where: [isPaywalled=false] },
              arguments: { sort: [numComments desc], limit: 5 },
            }
      - user: "do paywalled get fewer views than free on avg"
        means:
          - {
              tool: read_rows,
              rows: { file: newsArticles.csv },
              arguments: { group_by: [isPaywalled], mean: pageViews, sort: { any_of: [[mean desc], null] } },
            }
      - user: "how many stories did we have to correct"
        means:
          - {
              tool: read_rows,
              rows: { file: newsArticles.csv, where: [correctionIssued=true] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "which desks were those"
        means:
          - {
              tool: read_rows,
              rows: { file: newsArticles.csv, where: [correctionIssued=true] },
              arguments: { group_by: [newsDesk], sort: { any_of: [[count desc], null] } },
            }
  - name: "u4-13-newsarticles"
    turns:
      - user: "newsArticles.csv find headlines about elections"
        means:
          - {
              tool: search_texts,
              rows: { file: newsArticles.csv },
              arguments: { query: { has: election }, column: [headline], all: { any_of: [true, null] } },
            }
      - user: "try house prices"
        means:
          - {
              tool: search_texts,
              rows: { file: newsArticles.csv },
              arguments: { query: { has: hous }, column: [headline], all: { any_of: [true, null] } },
            }
      - user: "forget that. r any headlines repeated"
        means:
          - { tool: find_duplicates, rows: { file: newsArticles.csv }, arguments: { column: [headline] } }
      - user: "are the headlines mostly negative"
        means:
          - { tool: detect_sentiment, rows: { file: newsArticles.csv }, arguments: { column: [headline] } }
      - user: "just opinion pieces"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: newsArticles.csv, where: [storyType=Opinion column] },
              arguments: { column: [headline] },
            }
      - user: 'how similar are "rates rise again" and "bank hikes interest rates"'
        means:
          - { tool: score_similarity, arguments: { a: { has: rates rise again }, b: { has: bank hikes } } }
  - name: "u4-14-newsarticles"
    turns:
      - user: "where does traffic come from in newsArticles.csv, just counts"
        means:
          - {
              tool: read_rows,
              rows: { file: newsArticles.csv },
              arguments: { group_by: [topReferrer], sort: { any_of: [[count desc], null] } },
            }
      - user: "drop the blanks"
        means:
          - {
              tool: read_rows,
              rows: { file: newsArticles.csv, where: [topReferrer!=] },
              arguments: { group_by: [topReferrer], sort: { any_of: [[count desc], null] } },
            }
      - user: "cross that with desk"
        means:
          - {
              tool: read_rows,
              rows: { file: newsArticles.csv, where: [topReferrer!=] },
              arguments: { group_by: [topReferrer, newsDesk], share_of: { any_of: [topReferrer, newsDesk, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: newsArticles.csv, where: [topReferrer!=] },
              arguments: { group_by: [newsDesk, topReferrer], share_of: { any_of: [topReferrer, newsDesk, null] } },
            }
      - user: "new thing, how many stories went out last month"
        means:
          - {
              tool: read_rows,
              rows: { file: newsArticles.csv, where: [pubDate=2026-12] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "oops nov"
        means:
          - {
              tool: read_rows,
              rows: { file: newsArticles.csv, where: [pubDate=2026-11] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "list them longest first"
        means:
          - {
              tool: read_rows,
              rows: { file: newsArticles.csv, where: [pubDate=2026-11] },
              arguments: { sort: [wordCount desc] },
            }
  - name: "u4-15-newsarticles"
    turns:
      - user: "need a report on newsArticles.csv, use the body"
        means:
          - {
              tool: write_report,
              rows: { file: newsArticles.csv },
              arguments: { column: [bodyText], out: { any_of: [$any, null] } },
            }
      - user: "only 2026 stuff"
        means:
          - {
              tool: write_report,
              rows: { file: newsArticles.csv, where: [pubDate=2026] },
              arguments: { column: [bodyText], out: { any_of: [$any, null] } },
            }
      - user: "again but compare the desks"
        means:
          - {
              tool: write_report,
              rows: { file: newsArticles.csv, where: [pubDate=2026] },
              arguments: { column: [bodyText], by: [newsDesk], out: { any_of: [$any, null] } },
            }
      - user: "can u print it"
        means: []
      - user: "for fun make up 3 headlines in our style, use the whole file"
        means:
          - { tool: generate_text, rows: { file: newsArticles.csv }, arguments: { column: [headline], count: 3 } }
  - name: "u4-16-podcast"
    turns:
      - user: "what do ppl want from us? podcast listener survey.csv"
        means:
          - { tool: find_topics, rows: { file: podcast listener survey.csv, where: [feedback_kinds=request] } }
          - { tool: find_topics, rows: { file: podcast listener survey.csv } }
      - user: "how many in the whole survey bring up sound quality"
        means:
          - {
              tool: search_texts,
              rows: { file: podcast listener survey.csv },
              arguments: { query: { has: sound }, all: true },
            }
      - user: "and episodes being too long"
        means:
          - {
              tool: search_texts,
              rows: { file: podcast listener survey.csv },
              arguments: { query: { has: long }, all: true },
            }
      - user: "ok separate thing how many skip ads"
        means:
          - {
              tool: read_rows,
              rows: { file: podcast listener survey.csv, where: [Do you skip the adverts?=Yes] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "by age"
        means:
          - {
              tool: read_rows,
              rows: { file: podcast listener survey.csv, where: [Do you skip the adverts?=Yes] },
              arguments: { group_by: [Age group], sort: { any_of: [[count desc], null] } },
            }
          - {
              tool: read_rows,
              rows: { file: podcast listener survey.csv },
              arguments:
                {
                  group_by: [Age group, Do you skip the adverts?],
                  share_of: { any_of: [Age group, Do you skip the adverts?, null] },
                },
            }
          - {
              tool: read_rows,
              rows: { file: podcast listener survey.csv },
              arguments:
                {
                  group_by: [Do you skip the adverts?, Age group],
                  share_of: { any_of: [Age group, Do you skip the adverts?, null] },
                },
            }
      - user: "figures lol"
        means: []
  - name: "u4-17-podcast"
    turns:
      - user: "podcast listener survey.csv which show wins"
        means:
          - {
              tool: read_rows,
              rows: { file: podcast listener survey.csv },
              arguments: { group_by: [Which show is your favourite?], sort: { any_of: [[count desc], null] } },
            }
      - user: "among under 35s"
        means:
          - {
              tool: read_rows,
              rows: { file: podcast listener survey.csv, where: [Age group=18-24|25-34] },
              arguments: { group_by: [Which show is your favourite?], sort: { any_of: [[count desc], null] } },
            }
      - user: "what apps do they use"
        means:
          - {
              tool: read_rows,
              rows: { file: podcast listener survey.csv, where: [Age group=18-24|25-34] },
              arguments: { group_by: [Which app do you use?], sort: { any_of: [[count desc], null] } },
            }
      - user: "all ages now, how many arent on spotify"
        means:
          - {
              tool: read_rows,
              rows: { file: podcast listener survey.csv, where: [Which app do you use?!=Spotify] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "whats bugging that lot"
        means:
          - {
              tool: find_topics,
              rows:
                { file: podcast listener survey.csv, where: [Which app do you use?!=Spotify, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: podcast listener survey.csv, where: [Which app do you use?!=Spotify, sentiment=negative] },
            }
  - name: "u4-18-podcast"
    turns:
      - user: "avg donation in podcast listener survey.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: podcast listener survey.csv },
              arguments: { mean: Monthly donation, limit: { any_of: [0, null] } },
            }
      - user: "dont count ppl who give nothing"
        means:
          - {
              tool: read_rows,
              rows: { file: podcast listener survey.csv, where: [Monthly donation>0] },
              arguments: { mean: Monthly donation, limit: { any_of: [0, null] } },
            }
      - user: "split by fave show"
        means:
          - {
              tool: read_rows,
              rows: { file: podcast listener survey.csv, where: [Monthly donation>0] },
              arguments:
                {
                  group_by: [Which show is your favourite?],
                  mean: Monthly donation,
                  sort: { any_of: [[mean desc], null] },
                },
            }
      - user: "show me whoever gives 20 or more"
        means:
          - { tool: read_rows, rows: { file: podcast listener survey.csv, where: [Monthly donation>=20] } }
      - user: "export em, donors.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: podcast listener survey.csv, where: [Monthly donation>=20] },
              arguments: { out: donors.csv },
            }
      - user: "send them a thank you text"
        means: []
  - name: "u4-19-podcast"
    turns:
      - user: "mood check on podcast listener survey.csv"
        means:
          - { tool: detect_sentiment, rows: { file: podcast listener survey.csv } }
      - user: "read me the grumpy ones"
        means:
          - { tool: read_rows, rows: { file: podcast listener survey.csv, where: [sentiment=negative] } }
      - user: "just daily listeners"
        means:
          - {
              tool: read_rows,
              rows:
                { file: podcast listener survey.csv, where: [sentiment=negative, How often do you listen?=Every day] },
            }
      - user: "no wait the ones who hardly ever listen"
        means:
          - {
              tool: read_rows,
              rows: { file: podcast listener survey.csv, where: [sentiment=negative, How often do you listen?=Rarely] },
            }
      - user: "across everyone does mood depend on where they listen"
        means:
          - {
              tool: compare_groups,
              rows: { file: podcast listener survey.csv },
              arguments: { by: Where do you usually listen?, of: sentiment },
            }
          - {
              tool: read_rows,
              rows: { file: podcast listener survey.csv },
              arguments:
                {
                  group_by: [Where do you usually listen?, sentiment],
                  share_of: { any_of: [Where do you usually listen?, sentiment, null] },
                },
            }
          - {
              tool: read_rows,
              rows: { file: podcast listener survey.csv },
              arguments:
                {
                  group_by: [sentiment, Where do you usually listen?],
                  share_of: { any_of: [Where do you usually listen?, sentiment, null] },
                },
            }
      - user: "what topics drag the recommend score down"
        means:
          - {
              tool: compare_groups,
              rows: { file: podcast listener survey.csv },
              arguments: { by: Likelihood to recommend (0-10) },
            }
  - name: "u4-20-podcast"
    turns:
      - user: "first few rows of podcast listener survey.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: podcast listener survey.csv },
              arguments: { limit: { any_of: [3, 4, 5, null] } },
            }
      - user: "how many commuters"
        means:
          - {
              tool: read_rows,
              rows: { file: podcast listener survey.csv, where: [Where do you usually listen?=While commuting] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "plus gym ppl"
        means:
          - {
              tool: read_rows,
              rows:
                { file: podcast listener survey.csv, where: [Where do you usually listen?=While commuting|At the gym] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what do they talk about"
        means:
          - {
              tool: find_topics,
              rows:
                { file: podcast listener survey.csv, where: [Where do you usually listen?=While commuting|At the gym] },
            }
      - user: "rename 2 to Ads"
        means:
          - {
              tool: label_topics,
              rows:
                { file: podcast listener survey.csv, where: [Where do you usually listen?=While commuting|At the gym] },
              arguments: { labels: [2=Ads] },
            }
      - user: "ugh no that shouldve been Sponsors"
        means:
          - {
              tool: label_topics,
              rows:
                { file: podcast listener survey.csv, where: [Where do you usually listen?=While commuting|At the gym] },
              arguments: { labels: [2=Sponsors] },
            }
  - name: "u4-21-fan"
    turns:
      - user: "fan-survey.csv how many arent renewing"
        means:
          - {
              tool: read_rows,
              rows: { file: fan-survey.csv, where: [Will Renew?=N] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "season ticket holders only"
        means:
          - {
              tool: read_rows,
              rows: { file: fan-survey.csv, where: [Will Renew?=N, Tkt Type=Season ticket] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "where do they sit"
        means:
          - {
              tool: read_rows,
              rows: { file: fan-survey.csv, where: [Will Renew?=N, Tkt Type=Season ticket] },
              arguments: { group_by: [Stand], sort: { any_of: [[count desc], null] } },
            }
      - user: "what r they saying"
        means:
          - { tool: find_topics, rows: { file: fan-survey.csv, where: [Will Renew?=N, Tkt Type=Season ticket] } }
          - { tool: read_rows, rows: { file: fan-survey.csv, where: [Will Renew?=N, Tkt Type=Season ticket] } }
      - user: "write that group up for the board"
        means:
          - {
              tool: write_report,
              rows: { file: fan-survey.csv, where: [Will Renew?=N, Tkt Type=Season ticket] },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: "legend cheers"
        means: []
  - name: "u4-22-fan"
    turns:
      - user: "which stand queues longest on average, fan-survey.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: fan-survey.csv },
              arguments: { group_by: [Stand], mean: Queue Time (min), sort: { any_of: [[mean desc], null] } },
            }
      - user: "ignore friendlies"
        means:
          - {
              tool: read_rows,
              rows: { file: fan-survey.csv, where: [Comp.!=Pre-season friendly] },
              arguments: { group_by: [Stand], mean: Queue Time (min), sort: { any_of: [[mean desc], null] } },
            }
      - user: "same for food n drink spend"
        means:
          - {
              tool: read_rows,
              rows: { file: fan-survey.csv, where: [Comp.!=Pre-season friendly] },
              arguments: { group_by: [Stand], mean: F&B Spend, sort: { any_of: [[mean desc], null] } },
            }
      - user: "all games again, who waited more than half an hour"
        means:
          - { tool: read_rows, rows: { file: fan-survey.csv, where: [Queue Time (min)>30] } }
      - user: "worst at the top"
        means:
          - {
              tool: read_rows,
              rows: { file: fan-survey.csv, where: [Queue Time (min)>30] },
              arguments: { sort: [Queue Time (min) desc] },
            }
      - user: "next 10"
        means:
          - {
              tool: read_rows,
              rows: { file: fan-survey.csv, where: [Queue Time (min)>30] },
              arguments: { sort: [Queue Time (min) desc], offset: 10 },
            }
  - name: "u4-23-fan"
    turns:
      - user: "anyone on about the toilets in fan-survey.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: fan-survey.csv },
              arguments: { query: { has: toilet }, all: { any_of: [true, null] } },
            }
      - user: "stewards?"
        means:
          - {
              tool: search_texts,
              rows: { file: fan-survey.csv },
              arguments: { query: { has: steward }, all: { any_of: [true, null] } },
            }
      - user: "save every one of those to stewards.xlsx"
        means:
          - {
              tool: search_texts,
              rows: { file: fan-survey.csv },
              arguments: { query: { has: steward }, out: stewards.xlsx, all: true },
            }
          - { tool: read_rows, rows: { file: fan-survey.csv, found: true }, arguments: { out: stewards.xlsx } }
      - user: "who won on saturday btw"
        means: []
      - user: "fine. how do all the fans get to the ground"
        means:
          - {
              tool: read_rows,
              rows: { file: fan-survey.csv },
              arguments: { group_by: [Travel Mode], sort: { any_of: [[count desc], null] } },
            }
      - user: "how far do drivers come on avg"
        means:
          - {
              tool: read_rows,
              rows: { file: fan-survey.csv, where: [Travel Mode=Car] },
              arguments: { mean: Distance (miles), limit: { any_of: [0, null] } },
            }
  - name: "u4-24-fan"
    turns:
      - user: "fan-survey.csv hows the atmosphere rated"
        means:
          - {
              tool: read_rows,
              rows: { file: fan-survey.csv },
              arguments: { group_by: [Atmosphere], sort: { any_of: [[count desc], null] } },
            }
      - user: "cup games only"
        means:
          - {
              tool: read_rows,
              rows: { file: fan-survey.csv, where: [Comp.=FA Cup] },
              arguments: { group_by: [Atmosphere], sort: { any_of: [[count desc], null] } },
            }
      - user: "no, league sorry"
        means:
          - {
              tool: read_rows,
              rows: { file: fan-survey.csv, where: [Comp.=League] },
              arguments: { group_by: [Atmosphere], sort: { any_of: [[count desc], null] } },
            }
      - user: "show the ones there who said flat or very flat"
        means:
          - { tool: read_rows, rows: { file: fan-survey.csv, where: [Comp.=League, Atmosphere=Flat|Very flat] } }
      - user: "any of them being sarky"
        means:
          - { tool: detect_sarcasm, rows: { file: fan-survey.csv, where: [Comp.=League, Atmosphere=Flat|Very flat] } }
  - name: "u4-25-fan"
    turns:
      - user: "group the comments in fan-survey.csv somehow"
        means:
          - { tool: find_topics, rows: { file: fan-survey.csv } }
      - user: "names are rubbish, better ones pls"
        means:
          - { tool: label_topics, rows: { file: fan-survey.csv } }
      - user: "topic 0 is huge break it up"
        means:
          - { tool: find_topics, rows: { file: fan-survey.csv, where: [topic=0] } }
      - user: "back to the main topics, do stands differ"
        means:
          - { tool: compare_groups, rows: { file: fan-survey.csv }, arguments: { by: Stand } }
      - user: "and ticket types"
        means:
          - { tool: compare_groups, rows: { file: fan-survey.csv }, arguments: { by: Tkt Type } }
      - user: "hm ok ill think about it"
        means: []
  - name: "u4-26-car"
    turns:
      - user: "how many came back damaged car_hire_returns.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: car_hire_returns.csv, where: [DAMAGE_FLAG=Y] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and also turned down insurance"
        means:
          - {
              tool: read_rows,
              rows: { file: car_hire_returns.csv, where: [DAMAGE_FLAG=Y, INS_COVER=Declined] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "show em"
        means:
          - { tool: read_rows, rows: { file: car_hire_returns.csv, where: [DAMAGE_FLAG=Y, INS_COVER=Declined] } }
      - user: "now undamaged but charged over 1000, any cover"
        means:
          - { tool: read_rows, rows: { file: car_hire_returns.csv, where: [DAMAGE_FLAG=N, TOTAL_CHARGE>1000] } }
          - {
              tool: read_rows,
              rows: { file: car_hire_returns.csv, where: [DAMAGE_FLAG=N, TOTAL_CHARGE>1000] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "do they mention hidden fees"
        means:
          - {
              tool: search_texts,
              rows: { file: car_hire_returns.csv, where: [DAMAGE_FLAG=N, TOTAL_CHARGE>1000] },
              arguments: { query: { has: fee }, all: { any_of: [true, null] } },
            }
      - user: "refund them all"
        means: []
  - name: "u4-27-car"
    turns:
      - user: "car_hire_returns.csv biggest gripes"
        means:
          - { tool: find_topics, rows: { file: car_hire_returns.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: car_hire_returns.csv, where: [sentiment=negative] } }
      - user: "at malaga"
        means:
          - {
              tool: find_topics,
              rows: { file: car_hire_returns.csv, where: [PICKUP_LOC=AGP Malaga Airport, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: car_hire_returns.csv, where: [PICKUP_LOC=AGP Malaga Airport, sentiment=negative] },
            }
      - user: "both airports actually"
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: car_hire_returns.csv,
                  where: [PICKUP_LOC=AGP Malaga Airport|PMI Palma Airport, feedback_kinds=problem],
                },
            }
          - {
              tool: find_topics,
              rows:
                {
                  file: car_hire_returns.csv,
                  where: [PICKUP_LOC=AGP Malaga Airport|PMI Palma Airport, sentiment=negative],
                },
            }
      - user: "now everywhere thats not an airport"
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: car_hire_returns.csv,
                  where: [PICKUP_LOC=Madrid City Centre|Valencia Rail Station, feedback_kinds=problem],
                },
            }
          - {
              tool: find_topics,
              rows:
                {
                  file: car_hire_returns.csv,
                  where: [PICKUP_LOC=Madrid City Centre|Valencia Rail Station, sentiment=negative],
                },
            }
      - user: "table of branch vs satisfaction, all rentals"
        means:
          - {
              tool: read_rows,
              rows: { file: car_hire_returns.csv },
              arguments: { group_by: [PICKUP_LOC, CSAT], share_of: { any_of: [PICKUP_LOC, CSAT, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: car_hire_returns.csv },
              arguments: { group_by: [CSAT, PICKUP_LOC], share_of: { any_of: [PICKUP_LOC, CSAT, null] } },
            }
      - user: "save as branches.md"
        means:
          - {
              tool: read_rows,
              rows: { file: car_hire_returns.csv },
              arguments:
                { group_by: [PICKUP_LOC, CSAT], share_of: { any_of: [PICKUP_LOC, CSAT, null] }, out: branches.md },
            }
          - {
              tool: read_rows,
              rows: { file: car_hire_returns.csv },
              arguments:
                { group_by: [CSAT, PICKUP_LOC], share_of: { any_of: [PICKUP_LOC, CSAT, null] }, out: branches.md },
            }
  - name: "u4-28-car"
    turns:
      - user: "what cols does car_hire_returns.csv have"
        means:
          - { tool: inspect_file, rows: { file: car_hire_returns.csv } }
      - user: "count by car type"
        means:
          - {
              tool: read_rows,
              rows: { file: car_hire_returns.csv },
              arguments: { group_by: [VEH_CLASS], sort: { any_of: [[count desc], null] } },
            }
      - user: "autos only"
        means:
          - {
              tool: read_rows,
              rows: { file: car_hire_returns.csv, where: [TRANSMISSION=Automatic] },
              arguments: { group_by: [VEH_CLASS], sort: { any_of: [[count desc], null] } },
            }
      - user: "and not diesel"
        means:
          - {
              tool: read_rows,
              rows: { file: car_hire_returns.csv, where: [TRANSMISSION=Automatic, FUEL!=Diesel] },
              arguments: { group_by: [VEH_CLASS], sort: { any_of: [[count desc], null] } },
            }
      - user: "clear all that. which one rental went furthest"
        means:
          - {
              tool: read_rows,
              rows: { file: car_hire_returns.csv },
              arguments: { sort: [KM_DRIVEN desc], limit: { any_of: [1, null] } },
            }
      - user: "avg bill for the EVs"
        means:
          - {
              tool: read_rows,
              rows: { file: car_hire_returns.csv, where: [FUEL=Electric] },
              arguments: { mean: TOTAL_CHARGE, limit: { any_of: [0, null] } },
            }
  - name: "u4-29-car"
    turns:
      - user: "tag car_hire_returns.csv as staff / car / billing"
        means:
          - { tool: classify_texts, rows: { file: car_hire_returns.csv }, arguments: { labels: [staff, car, billing] } }
      - user: "swap car for cleanliness"
        means:
          - {
              tool: classify_texts,
              rows: { file: car_hire_returns.csv },
              arguments: { labels: [staff, cleanliness, billing] },
            }
      - user: "billing ones by location"
        means:
          - {
              tool: read_rows,
              rows: { file: car_hire_returns.csv, where: [predicted_label=billing] },
              arguments: { group_by: [PICKUP_LOC], sort: { any_of: [[count desc], null] } },
            }
      - user: "gimme 4 of those to read"
        means:
          - {
              tool: read_rows,
              rows: { file: car_hire_returns.csv, where: [predicted_label=billing] },
              arguments: { limit: 4 },
            }
      - user: 'is "thanks for the empty tank" positive or negative'
        means:
          - { tool: detect_sentiment, arguments: { texts: [{ has: empty tank }] } }
      - user: "ha ok"
        means: []
  - name: "u4-30-car"
    turns:
      - user: "car_hire_returns.csv returns per quarter"
        means:
          - {
              tool: read_rows,
              rows: { file: car_hire_returns.csv },
              arguments: { group_by: [RETURN_DT], period: quarter },
            }
      - user: "monthly, and not 2025"
        means:
          - {
              tool: read_rows,
              rows: { file: car_hire_returns.csv, where: [RETURN_DT=2026] },
              arguments: { group_by: [RETURN_DT], period: month },
            }
      - user: "how many that year were very dissatisfied"
        means:
          - {
              tool: read_rows,
              rows: { file: car_hire_returns.csv, where: [RETURN_DT=2026, CSAT=Very dissatisfied] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "include plain dissatisfied"
        means:
          - {
              tool: read_rows,
              rows: { file: car_hire_returns.csv, where: [RETURN_DT=2026, CSAT=Very dissatisfied|Dissatisfied] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "themes for them?"
        means:
          - {
              tool: find_topics,
              rows: { file: car_hire_returns.csv, where: [RETURN_DT=2026, CSAT=Very dissatisfied|Dissatisfied] },
            }
  - name: "u4-31-energy"
    turns:
      - user: "energy_customers.csv whats everyone on about"
        means:
          - { tool: find_topics, rows: { file: energy_customers.csv } }
      - user: "how do they feel about each"
        means:
          - { tool: detect_sentiment, rows: { file: energy_customers.csv } }
      - user: "examples of topic 3 pls"
        means:
          - {
              tool: read_rows,
              rows: { file: energy_customers.csv, where: [topic=3] },
              arguments: { limit: { any_of: [3, 4, 5, null] } },
            }
      - user: "name that one Meter reads"
        means:
          - { tool: label_topics, rows: { file: energy_customers.csv }, arguments: { labels: [3=Meter reads] } }
      - user: "any topics getting more common"
        means:
          - {
              tool: compare_groups,
              rows: { file: energy_customers.csv },
              arguments: { by: { any_of: [contact_date, null] } },
            }
      - user: "report pls, title it Winter review"
        means:
          - {
              tool: write_report,
              rows: { file: energy_customers.csv },
              arguments: { title: Winter review, out: { any_of: [$any, null] } },
            }
  - name: "u4-32-energy"
    turns:
      - user: "how many owe more than 500 in energy_customers.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: energy_customers.csv, where: [arrears_gbp>500] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "make it 1000"
        means:
          - {
              tool: read_rows,
              rows: { file: energy_customers.csv, where: [arrears_gbp>1000] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how do they pay"
        means:
          - {
              tool: read_rows,
              rows: { file: energy_customers.csv, where: [arrears_gbp>1000] },
              arguments: { group_by: [pay_method], sort: { any_of: [[count desc], null] } },
            }
      - user: "list the ones not on DD"
        means:
          - {
              tool: read_rows,
              rows: { file: energy_customers.csv, where: [arrears_gbp>1000, pay_method!=Direct Debit] },
            }
      - user: "can i get that in excel"
        means:
          - {
              tool: read_rows,
              rows: { file: energy_customers.csv, where: [arrears_gbp>1000, pay_method!=Direct Debit] },
              arguments: { out: { has: .xlsx } },
            }
      - user: "great ty"
        means: []
  - name: "u4-33-energy"
    turns:
      - user: "avg satisfaction by tariff energy_customers.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: energy_customers.csv },
              arguments: { group_by: [tariff_name], mean: csat_1_5, sort: { any_of: [[mean desc], null] } },
            }
      - user: "only ppl without a smart meter"
        means:
          - {
              tool: read_rows,
              rows: { file: energy_customers.csv, where: [smart_meter=N] },
              arguments: { group_by: [tariff_name], mean: csat_1_5, sort: { any_of: [[mean desc], null] } },
            }
      - user: "how many of them talk about estimated bills"
        means:
          - {
              tool: search_texts,
              rows: { file: energy_customers.csv, where: [smart_meter=N] },
              arguments: { query: { has: estimat }, all: true },
            }
      - user: "and the ones who do have one?"
        means:
          - {
              tool: search_texts,
              rows: { file: energy_customers.csv, where: [smart_meter=Y] },
              arguments: { query: { has: estimat }, all: true },
            }
      - user: "totally different, avg usage by type of home for everybody"
        means:
          - {
              tool: read_rows,
              rows: { file: energy_customers.csv },
              arguments: { group_by: [property_type], mean: annual_usage_kwh, sort: { any_of: [[mean desc], null] } },
            }
      - user: "will prices go down this yr"
        means: []
  - name: "u4-34-energy"
    turns:
      - user: "are ppl asking questions in energy_customers.csv? show me"
        means:
          - { tool: read_rows, rows: { file: energy_customers.csv, where: [feedback_kinds=question] } }
      - user: "any nice comments instead"
        means:
          - { tool: read_rows, rows: { file: energy_customers.csv, where: [feedback_kinds=praise] } }
          - { tool: read_rows, rows: { file: energy_customers.csv, where: [sentiment=positive] } }
      - user: "from the green tariff"
        means:
          - {
              tool: read_rows,
              rows: { file: energy_customers.csv, where: [feedback_kinds=praise, tariff_name=Green Tracker] },
            }
          - {
              tool: read_rows,
              rows: { file: energy_customers.csv, where: [sentiment=positive, tariff_name=Green Tracker] },
            }
      - user: 'r "why is my bill so high" and "how come im paying so much" the same question'
        means:
          - { tool: compare_questions, arguments: { a: { has: bill so high }, b: { has: paying so much } } }
      - user: "check the whole file for repeats"
        means:
          - { tool: find_duplicates, rows: { file: energy_customers.csv } }
      - user: "stricter, like 0.95"
        means:
          - { tool: find_duplicates, rows: { file: energy_customers.csv }, arguments: { threshold: 0.95 } }
  - name: "u4-35-energy"
    turns:
      - user: "energy_customers.csv show gas only customers"
        means:
          - { tool: read_rows, rows: { file: energy_customers.csv, where: [fuel=Gas Only] } }
      - user: "not flats"
        means:
          - { tool: read_rows, rows: { file: energy_customers.csv, where: [fuel=Gas Only, property_type!=Flat] } }
      - user: "newest first"
        means:
          - {
              tool: read_rows,
              rows: { file: energy_customers.csv, where: [fuel=Gas Only, property_type!=Flat] },
              arguments: { sort: [contact_date desc] },
            }
      - user: "scrap that. how many prepay ppl in total"
        means:
          - {
              tool: read_rows,
              rows: { file: energy_customers.csv, where: [pay_method=Prepayment] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "whats their main problem"
        means:
          - {
              tool: find_topics,
              rows: { file: energy_customers.csv, where: [pay_method=Prepayment, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: energy_customers.csv, where: [pay_method=Prepayment, sentiment=negative] },
            }
  - name: "u4-36-phone"
    turns:
      - user: "phone-reviews.csv what comes up in the cons"
        means:
          - { tool: find_topics, rows: { file: phone-reviews.csv }, arguments: { column: [cons] } }
      - user: "and the pros"
        means:
          - { tool: find_topics, rows: { file: phone-reviews.csv }, arguments: { column: [pros] } }
      - user: "just for the foldy one"
        means:
          - {
              tool: find_topics,
              rows: { file: phone-reviews.csv, where: [handsetModel=Orbit Fold 2] },
              arguments: { column: [pros] },
            }
      - user: "how many stars does it get on avg"
        means:
          - {
              tool: read_rows,
              rows: { file: phone-reviews.csv, where: [handsetModel=Orbit Fold 2] },
              arguments: { mean: starRating, limit: { any_of: [0, null] } },
            }
      - user: "vs the others?"
        means:
          - {
              tool: read_rows,
              rows: { file: phone-reviews.csv },
              arguments: { group_by: [handsetModel], mean: starRating, sort: { any_of: [[mean desc], null] } },
            }
          - {
              tool: read_rows,
              rows: { file: phone-reviews.csv, where: [handsetModel!=Orbit Fold 2] },
              arguments: { mean: starRating, limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: phone-reviews.csv, where: [handsetModel!=Orbit Fold 2] },
              arguments: { group_by: [handsetModel], mean: starRating, sort: { any_of: [[mean desc], null] } },
            }
      - user: "interesting"
        means: []
  - name: "u4-37-phone"
    turns:
      - user: "search the cons in phone-reviews.csv for overheating"
        means:
          - {
              tool: search_texts,
              rows: { file: phone-reviews.csv },
              arguments: { query: { has: heat }, column: [cons], all: { any_of: [true, null] } },
            }
      - user: "cracked screens, how many"
        means:
          - {
              tool: search_texts,
              rows: { file: phone-reviews.csv },
              arguments: { query: { has: screen }, column: [cons], all: true },
            }
      - user: "not counting brand new phones"
        means:
          - {
              tool: search_texts,
              rows: { file: phone-reviews.csv, where: [itemCondition!=Brand new] },
              arguments: { query: { has: screen }, column: [cons], all: true },
            }
      - user: "moving on, how many reviews overall arent verified"
        means:
          - {
              tool: read_rows,
              rows: { file: phone-reviews.csv, where: [verifiedBuyer=false] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "are their pros copied from each other"
        means:
          - {
              tool: find_duplicates,
              rows: { file: phone-reviews.csv, where: [verifiedBuyer=false] },
              arguments: { column: [pros] },
            }
      - user: "delete those off the website"
        means: []
  - name: "u4-38-phone"
    turns:
      - user: "phone-reviews.csv battery life by model"
        means:
          - {
              tool: read_rows,
              rows: { file: phone-reviews.csv },
              arguments: { group_by: [handsetModel], mean: batteryLife (hrs), sort: { any_of: [[mean desc], null] } },
            }
      - user: "by condition instead"
        means:
          - {
              tool: read_rows,
              rows: { file: phone-reviews.csv },
              arguments: { group_by: [itemCondition], mean: batteryLife (hrs), sort: { any_of: [[mean desc], null] } },
            }
      - user: "show reviews where it lasts under 10 hrs"
        means:
          - { tool: read_rows, rows: { file: phone-reviews.csv, where: [batteryLife (hrs)<10] } }
      - user: "and cost over 800"
        means:
          - { tool: read_rows, rows: { file: phone-reviews.csv, where: [batteryLife (hrs)<10, pricePaid>800] } }
      - user: "forget battery and price. count the 1tb ones"
        means:
          - {
              tool: read_rows,
              rows: { file: phone-reviews.csv, where: [storageSize=1 TB] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "not on contract"
        means:
          - {
              tool: read_rows,
              rows: { file: phone-reviews.csv, where: [storageSize=1 TB, purchasePlan!=24-month contract] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "u4-39-phone"
    turns:
      - user: "im new to this, what can u do"
        means: []
      - user: "k look at phone-reviews.csv"
        means:
          - { tool: inspect_file, rows: { file: phone-reviews.csv } }
      - user: "put the cons into battery, camera or software"
        means:
          - {
              tool: classify_texts,
              rows: { file: phone-reviews.csv },
              arguments: { labels: [battery, camera, software], column: [cons] },
            }
      - user: "camera ones per phone"
        means:
          - {
              tool: read_rows,
              rows: { file: phone-reviews.csv, where: [predicted_label=camera] },
              arguments: { group_by: [handsetModel], sort: { any_of: [[count desc], null] } },
            }
      - user: "oh wait i wanted software"
        means:
          - {
              tool: read_rows,
              rows: { file: phone-reviews.csv, where: [predicted_label=software] },
              arguments: { group_by: [handsetModel], sort: { any_of: [[count desc], null] } },
            }
      - user: "save those software rows as sw.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: phone-reviews.csv, where: [predicted_label=software] },
              arguments: { out: sw.csv },
            }
  - name: "u4-40-phone"
    turns:
      - user: "topics for phone-reviews.csv, pros and cons together"
        means:
          - {
              tool: find_topics,
              rows: { file: phone-reviews.csv },
              arguments: { column: { any_of: [[pros, cons], [cons, pros]] } },
            }
      - user: "thats a mess. cons only, 4 topics"
        means:
          - { tool: find_topics, rows: { file: phone-reviews.csv }, arguments: { column: [cons], topics: 4 } }
      - user: "which hurt the stars most"
        means:
          - {
              tool: compare_groups,
              rows: { file: phone-reviews.csv },
              arguments: { by: starRating, column: { any_of: [[cons], null] } },
            }
      - user: "do they vary by handset"
        means:
          - {
              tool: compare_groups,
              rows: { file: phone-reviews.csv },
              arguments: { by: handsetModel, column: { any_of: [[cons], null] } },
            }
      - user: "write it up as phones.docx"
        means:
          - {
              tool: write_report,
              rows: { file: phone-reviews.csv },
              arguments: { out: phones.docx, column: { any_of: [[cons], null] } },
            }
  - name: "u4-41-pension"
    turns:
      - user: "Pension Member Survey.csv how confident are ppl"
        means:
          - {
              tool: read_rows,
              rows: { file: Pension Member Survey.csv },
              arguments:
                { group_by: [How confident are you about retirement?], sort: { any_of: [[count desc], null] } },
            }
      - user: "not the retired ones"
        means:
          - {
              tool: read_rows,
              rows: { file: Pension Member Survey.csv, where: [Membership Status!=Retired - in payment] },
              arguments:
                { group_by: [How confident are you about retirement?], sort: { any_of: [[count desc], null] } },
            }
      - user: "split that by age too"
        means:
          - {
              tool: read_rows,
              rows: { file: Pension Member Survey.csv, where: [Membership Status!=Retired - in payment] },
              arguments:
                {
                  group_by: [How confident are you about retirement?, Age Band],
                  share_of: { any_of: [How confident are you about retirement?, Age Band, null] },
                },
            }
          - {
              tool: read_rows,
              rows: { file: Pension Member Survey.csv, where: [Membership Status!=Retired - in payment] },
              arguments:
                {
                  group_by: [Age Band, How confident are you about retirement?],
                  share_of: { any_of: [How confident are you about retirement?, Age Band, null] },
                },
            }
      - user: "whole file now, how many never signed up to the portal"
        means:
          - {
              tool: read_rows,
              rows: { file: Pension Member Survey.csv, where: [Registered for portal=No] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "do they say anything about logging in"
        means:
          - {
              tool: search_texts,
              rows: { file: Pension Member Survey.csv, where: [Registered for portal=No] },
              arguments: { query: { has: log }, all: { any_of: [true, null] } },
            }
      - user: "ok makes sense"
        means: []
  - name: "u4-42-pension"
    turns:
      - user: "average pot in Pension Member Survey.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: Pension Member Survey.csv },
              arguments: { mean: Pot Value, limit: { any_of: [0, null] } },
            }
      - user: "per fund"
        means:
          - {
              tool: read_rows,
              rows: { file: Pension Member Survey.csv },
              arguments: { group_by: [Investment Fund], mean: Pot Value, sort: { any_of: [[mean desc], null] } },
            }
      - user: "DC only"
        means:
          - {
              tool: read_rows,
              rows: { file: Pension Member Survey.csv, where: [Scheme Section=Defined Contribution] },
              arguments: { group_by: [Investment Fund], mean: Pot Value, sort: { any_of: [[mean desc], null] } },
            }
      - user: "sorry DB"
        means:
          - {
              tool: read_rows,
              rows: { file: Pension Member Survey.csv, where: [Scheme Section=Defined Benefit] },
              arguments: { group_by: [Investment Fund], mean: Pot Value, sort: { any_of: [[mean desc], null] } },
            }
      - user: "which fund should i put my own money in"
        means: []
      - user: "fair. 5 biggest pots out of everyone"
        means:
          - {
              tool: read_rows,
              rows: { file: Pension Member Survey.csv },
              arguments: { sort: [Pot Value desc], limit: 5 },
            }
  - name: "u4-43-pension"
    turns:
      - user: "what r members asking for in Pension Member Survey.csv"
        means:
          - { tool: find_topics, rows: { file: Pension Member Survey.csv, where: [feedback_kinds=request] } }
      - user: "55 and over"
        means:
          - {
              tool: find_topics,
              rows: { file: Pension Member Survey.csv, where: [feedback_kinds=request, Age Band=55-64|65+] },
            }
      - user: "and the youngest lot"
        means:
          - {
              tool: find_topics,
              rows: { file: Pension Member Survey.csv, where: [feedback_kinds=request, Age Band=Under 35] },
            }
      - user: "never mind requests, how many under 35s pay in less than 5%"
        means:
          - {
              tool: read_rows,
              rows: { file: Pension Member Survey.csv, where: [Age Band=Under 35, Contrib. Rate (%)<5] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "lets see them"
        means:
          - {
              tool: read_rows,
              rows: { file: Pension Member Survey.csv, where: [Age Band=Under 35, Contrib. Rate (%)<5] },
            }
  - name: "u4-44-pension"
    turns:
      - user: "is Pension Member Survey.csv mostly good or bad"
        means:
          - { tool: detect_sentiment, rows: { file: Pension Member Survey.csv } }
      - user: "any diff between age groups"
        means:
          - {
              tool: compare_groups,
              rows: { file: Pension Member Survey.csv },
              arguments: { by: Age Band, of: sentiment },
            }
          - {
              tool: read_rows,
              rows: { file: Pension Member Survey.csv },
              arguments: { group_by: [Age Band, sentiment], share_of: { any_of: [Age Band, sentiment, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: Pension Member Survey.csv },
              arguments: { group_by: [sentiment, Age Band], share_of: { any_of: [Age Band, sentiment, null] } },
            }
      - user: "count the negative ones from deferred members"
        means:
          - {
              tool: read_rows,
              rows: { file: Pension Member Survey.csv, where: [sentiment=negative, Membership Status=Deferred] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "other thing - across all members whos mentioning fees"
        means:
          - {
              tool: search_texts,
              rows: { file: Pension Member Survey.csv },
              arguments: { query: { has: fee }, all: { any_of: [true, null] } },
            }
      - user: "just top 3"
        means:
          - { tool: read_rows, rows: { file: Pension Member Survey.csv, found: true }, arguments: { limit: 3 } }
          - {
              tool: search_texts,
              rows: { file: Pension Member Survey.csv },
              arguments: { query: { has: fee }, limit: 3 },
            }
      - user: "trustees want a report on the whole survey, markdown"
        means:
          - { tool: write_report, rows: { file: Pension Member Survey.csv }, arguments: { out: { has: .md } } }
  - name: "u4-45-pension"
    turns:
      - user: "Pension Member Survey.csv how many have no fund listed"
        means:
          - {
              tool: read_rows,
              rows: { file: Pension Member Survey.csv, where: [Investment Fund=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and in the ethical one"
        means:
          - {
              tool: read_rows,
              rows: { file: Pension Member Survey.csv, where: [Investment Fund=Ethical Growth] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "tone of their comments?"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: Pension Member Survey.csv, where: [Investment Fund=Ethical Growth] },
            }
      - user: "hang on phone"
        means: []
      - user: "back. find 6 topics, everyone this time"
        means:
          - { tool: find_topics, rows: { file: Pension Member Survey.csv }, arguments: { topics: 6 } }
      - user: "draw me a map of em"
        means:
          - {
              tool: find_topics,
              rows: { file: Pension Member Survey.csv },
              arguments: { topics: { any_of: [6, null] }, map: { has: .html } },
            }
  - name: "u4-46-clothing"
    turns:
      - user: "clothing reviews.csv how many got sent back"
        means:
          - {
              tool: read_rows,
              rows: { file: clothing reviews.csv, where: [Returned=Yes] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "by type of item"
        means:
          - {
              tool: read_rows,
              rows: { file: clothing reviews.csv, where: [Returned=Yes] },
              arguments: { group_by: [Garment Type], sort: { any_of: [[count desc], null] } },
            }
      - user: "nah by fit"
        means:
          - {
              tool: read_rows,
              rows: { file: clothing reviews.csv, where: [Returned=Yes] },
              arguments: { group_by: [How did it fit?], sort: { any_of: [[count desc], null] } },
            }
      - user: "what do those ppl complain about"
        means:
          - { tool: find_topics, rows: { file: clothing reviews.csv, where: [Returned=Yes, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: clothing reviews.csv, where: [Returned=Yes, sentiment=negative] } }
          - { tool: find_topics, rows: { file: clothing reviews.csv, where: [Returned=Yes] } }
      - user: "now complaints from ppl who kept it"
        means:
          - { tool: find_topics, rows: { file: clothing reviews.csv, where: [Returned=No, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: clothing reviews.csv, where: [Returned=No, sentiment=negative] } }
      - user: "thx thats useful"
        means: []
  - name: "u4-47-clothing"
    turns:
      - user: "most helpful reviews in clothing reviews.csv"
        means:
          - { tool: read_rows, rows: { file: clothing reviews.csv }, arguments: { sort: [Helpful Votes desc] } }
      - user: "only 1 or 2 star"
        means:
          - {
              tool: read_rows,
              rows: { file: clothing reviews.csv, where: [Rating<=2] },
              arguments: { sort: [Helpful Votes desc] },
            }
      - user: "no kids stuff"
        means:
          - {
              tool: read_rows,
              rows: { file: clothing reviews.csv, where: [Rating<=2, Dept!=Kids & Baby] },
              arguments: { sort: [Helpful Votes desc] },
            }
      - user: "new search, all reviews: shrinking in the wash"
        means:
          - {
              tool: search_texts,
              rows: { file: clothing reviews.csv },
              arguments: { query: { has: shr }, all: { any_of: [true, null] } },
            }
      - user: "wool only"
        means:
          - {
              tool: search_texts,
              rows: { file: clothing reviews.csv, where: [Main Fabric=Merino wool] },
              arguments: { query: { has: shr }, all: { any_of: [true, null] } },
            }
      - user: "what about itchy"
        means:
          - {
              tool: search_texts,
              rows: { file: clothing reviews.csv, where: [Main Fabric=Merino wool] },
              arguments: { query: { has: itch }, all: { any_of: [true, null] } },
            }
  - name: "u4-48-clothing"
    turns:
      - user: "size vs fit table from clothing reviews.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: clothing reviews.csv },
              arguments:
                {
                  group_by: [Size Ordered, How did it fit?],
                  share_of: { any_of: [Size Ordered, How did it fit?, null] },
                },
            }
          - {
              tool: read_rows,
              rows: { file: clothing reviews.csv },
              arguments:
                {
                  group_by: [How did it fit?, Size Ordered],
                  share_of: { any_of: [Size Ordered, How did it fit?, null] },
                },
            }
      - user: "just dresses"
        means:
          - {
              tool: read_rows,
              rows: { file: clothing reviews.csv, where: [Garment Type=Dresses] },
              arguments:
                {
                  group_by: [Size Ordered, How did it fit?],
                  share_of: { any_of: [Size Ordered, How did it fit?, null] },
                },
            }
          - {
              tool: read_rows,
              rows: { file: clothing reviews.csv, where: [Garment Type=Dresses] },
              arguments:
                {
                  group_by: [How did it fit?, Size Ordered],
                  share_of: { any_of: [Size Ordered, How did it fit?, null] },
                },
            }
      - user: "show the ones that come up small"
        means:
          - {
              tool: read_rows,
              rows: { file: clothing reviews.csv, where: [Garment Type=Dresses, How did it fit?=Runs small] },
            }
      - user: "i meant big"
        means:
          - {
              tool: read_rows,
              rows: { file: clothing reviews.csv, where: [Garment Type=Dresses, How did it fit?=Runs large] },
            }
      - user: "anyway whats the avg price of all the mens stuff"
        means:
          - {
              tool: read_rows,
              rows: { file: clothing reviews.csv, where: [Dept=Menswear] },
              arguments: { mean: Unit Price, limit: { any_of: [0, null] } },
            }
      - user: "and womens"
        means:
          - {
              tool: read_rows,
              rows: { file: clothing reviews.csv, where: [Dept=Womenswear] },
              arguments: { mean: Unit Price, limit: { any_of: [0, null] } },
            }
  - name: "u4-49-clothing"
    turns:
      - user: "summarise what shoppers bring up, clothing reviews.csv"
        means:
          - { tool: find_topics, rows: { file: clothing reviews.csv } }
      - user: "merge 2 n 3"
        means:
          - {
              tool: label_topics,
              rows: { file: clothing reviews.csv },
              arguments: { merge: { any_of: [[2+3], [3+2]] } },
            }
      - user: "1 = Sizing"
        means:
          - { tool: label_topics, rows: { file: clothing reviews.csv }, arguments: { labels: [1=Sizing] } }
      - user: "how many sizing ones were returned"
        means:
          - {
              tool: read_rows,
              rows: { file: clothing reviews.csv, where: [topic=1, Returned=Yes] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "do topics overall differ by material"
        means:
          - { tool: compare_groups, rows: { file: clothing reviews.csv }, arguments: { by: Main Fabric } }
      - user: "ur better than our intern"
        means: []
  - name: "u4-50-clothing"
    turns:
      - user: "what do ppl love in clothing reviews.csv"
        means:
          - { tool: find_topics, rows: { file: clothing reviews.csv, where: [feedback_kinds=praise] } }
          - { tool: find_topics, rows: { file: clothing reviews.csv, where: [sentiment=positive] } }
      - user: "leave that, pull up some 5 star reviews"
        means:
          - {
              tool: read_rows,
              rows: { file: clothing reviews.csv, where: [Rating=5] },
              arguments: { limit: { any_of: [3, 4, 5, null] } },
            }
      - user: "over 100 quid only"
        means:
          - {
              tool: read_rows,
              rows: { file: clothing reviews.csv, where: [Rating=5, Unit Price>100] },
              arguments: { limit: { any_of: [3, 4, 5, null] } },
            }
      - user: "can u learn to guess returns from the review text, use all rows"
        means:
          - { tool: train_classifier, rows: { file: clothing reviews.csv }, arguments: { label_column: Returned } }
      - user: "try learning the department instead"
        means:
          - { tool: train_classifier, rows: { file: clothing reviews.csv }, arguments: { label_column: Dept } }
  - name: "u4-51-warranty"
    turns:
      - user: "WARRANTY_CLAIMS.csv what breaks most"
        means:
          - {
              tool: read_rows,
              rows: { file: WARRANTY_CLAIMS.csv },
              arguments: { group_by: [PROD_CAT], sort: { any_of: [[count desc], null] } },
            }
          - {
              tool: read_rows,
              rows: { file: WARRANTY_CLAIMS.csv },
              arguments: { group_by: [FAULT_CODE], sort: { any_of: [[count desc], null] } },
            }
      - user: "fault codes for washing machines"
        means:
          - {
              tool: read_rows,
              rows: { file: WARRANTY_CLAIMS.csv, where: [PROD_CAT=Washing Machine] },
              arguments: { group_by: [FAULT_CODE], sort: { any_of: [[count desc], null] } },
            }
      - user: "and hoovers"
        means:
          - {
              tool: read_rows,
              rows: { file: WARRANTY_CLAIMS.csv, where: [PROD_CAT=Vacuum Cleaner] },
              arguments: { group_by: [FAULT_CODE], sort: { any_of: [[count desc], null] } },
            }
      - user: "show the noisy ones"
        means:
          - {
              tool: read_rows,
              rows: { file: WARRANTY_CLAIMS.csv, where: [PROD_CAT=Vacuum Cleaner, FAULT_CODE=F3 Excess noise] },
            }
      - user: "any claim at all mention smoke or burning"
        means:
          - {
              tool: search_texts,
              rows: { file: WARRANTY_CLAIMS.csv },
              arguments: { query: { has: smok }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: WARRANTY_CLAIMS.csv },
              arguments: { query: { has: burn }, all: { any_of: [true, null] } },
            }
      - user: "yikes ok"
        means: []
  - name: "u4-52-warranty"
    turns:
      - user: "how many did we turn down in WARRANTY_CLAIMS.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: WARRANTY_CLAIMS.csv, where: [DISPOSITION=Rejected] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "where the machine was less than a yr old"
        means:
          - {
              tool: read_rows,
              rows: { file: WARRANTY_CLAIMS.csv, where: [DISPOSITION=Rejected, UNIT_AGE_MTHS<12] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "any age, but had the extended warranty"
        means:
          - {
              tool: read_rows,
              rows: { file: WARRANTY_CLAIMS.csv, where: [DISPOSITION=Rejected, EXT_WARRANTY=Y] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "r they angry"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: WARRANTY_CLAIMS.csv, where: [DISPOSITION=Rejected, EXT_WARRANTY=Y] },
            }
      - user: "dump them in recheck.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: WARRANTY_CLAIMS.csv, where: [DISPOSITION=Rejected, EXT_WARRANTY=Y] },
              arguments: { out: recheck.csv },
            }
          - {
              tool: detect_sentiment,
              rows: { file: WARRANTY_CLAIMS.csv, where: [DISPOSITION=Rejected, EXT_WARRANTY=Y] },
              arguments: { out: recheck.csv },
            }
      - user: "can u reopen those claims"
        means: []
  - name: "u4-53-warranty"
    turns:
      - user: "how long do claims take on avg WARRANTY_CLAIMS.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: WARRANTY_CLAIMS.csv },
              arguments: { mean: TURNAROUND_DAYS, limit: { any_of: [0, null] } },
            }
      - user: "by outcome"
        means:
          - {
              tool: read_rows,
              rows: { file: WARRANTY_CLAIMS.csv },
              arguments: { group_by: [DISPOSITION], mean: TURNAROUND_DAYS, sort: { any_of: [[mean desc], null] } },
            }
      - user: "count the ones that took over 2 weeks"
        means:
          - {
              tool: read_rows,
              rows: { file: WARRANTY_CLAIMS.csv, where: [TURNAROUND_DAYS>14] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "where were those bought"
        means:
          - {
              tool: read_rows,
              rows: { file: WARRANTY_CLAIMS.csv, where: [TURNAROUND_DAYS>14] },
              arguments: { group_by: [SALES_CHANNEL], sort: { any_of: [[count desc], null] } },
            }
      - user: "ok all claims, 5 priciest for parts"
        means:
          - { tool: read_rows, rows: { file: WARRANTY_CLAIMS.csv }, arguments: { sort: [PARTS_COST desc], limit: 5 } }
      - user: "without fridges"
        means:
          - {
              tool: read_rows,
              rows: { file: WARRANTY_CLAIMS.csv, where: [PROD_CAT!=Fridge Freezer] },
              arguments: { sort: [PARTS_COST desc], limit: 5 },
            }
  - name: "u4-54-warranty"
    turns:
      - user: "think some claims got logged twice in WARRANTY_CLAIMS.csv"
        means:
          - { tool: find_duplicates, rows: { file: WARRANTY_CLAIMS.csv } }
      - user: "keep the earliest of each"
        means:
          - { tool: find_duplicates, rows: { file: WARRANTY_CLAIMS.csv }, arguments: { sort: [LOGGED_DT] } }
      - user: "ok now what r customers describing, whole file"
        means:
          - { tool: find_topics, rows: { file: WARRANTY_CLAIMS.csv } }
      - user: "is anything spiking"
        means:
          - {
              tool: compare_groups,
              rows: { file: WARRANTY_CLAIMS.csv },
              arguments: { by: { any_of: [LOGGED_DT, null] } },
            }
      - user: "by quarter rather"
        means:
          - {
              tool: compare_groups,
              rows: { file: WARRANTY_CLAIMS.csv },
              arguments: { by: { any_of: [LOGGED_DT, null] }, period: quarter },
            }
      - user: "do a writeup comparing products"
        means:
          - {
              tool: write_report,
              rows: { file: WARRANTY_CLAIMS.csv },
              arguments: { by: [PROD_CAT], out: { any_of: [$any, null] } },
            }
  - name: "u4-55-warranty"
    turns:
      - user: "WARRANTY_CLAIMS.csv show claims with no fault code"
        means:
          - { tool: read_rows, rows: { file: WARRANTY_CLAIMS.csv, where: [FAULT_CODE=] } }
      - user: "bucket them as leak, power, noise"
        means:
          - {
              tool: classify_texts,
              rows: { file: WARRANTY_CLAIMS.csv, where: [FAULT_CODE=] },
              arguments: { labels: [leak, power, noise] },
            }
      - user: "just see the leak ones"
        means:
          - { tool: read_rows, rows: { file: WARRANTY_CLAIMS.csv, where: [FAULT_CODE=, predicted_label=leak] } }
      - user: "diff question, how many claims in total since the start of july"
        means:
          - {
              tool: read_rows,
              rows: { file: WARRANTY_CLAIMS.csv, where: [LOGGED_DT>=2026-07] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "that werent repaired"
        means:
          - {
              tool: read_rows,
              rows: { file: WARRANTY_CLAIMS.csv, where: [LOGGED_DT>=2026-07, DISPOSITION!=Repaired] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "u4-56-relatives"
    turns:
      - user: "morning"
        means: []
      - user: "relatives feedback.csv what are families unhappy about"
        means:
          - { tool: find_topics, rows: { file: relatives feedback.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: relatives feedback.csv, where: [sentiment=negative] } }
      - user: "oak lodge"
        means:
          - {
              tool: find_topics,
              rows: { file: relatives feedback.csv, where: [Care home=Oak Lodge, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: relatives feedback.csv, where: [Care home=Oak Lodge, sentiment=negative] },
            }
      - user: "the other two"
        means:
          - {
              tool: find_topics,
              rows: { file: relatives feedback.csv, where: [Care home!=Oak Lodge, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: relatives feedback.csv, where: [Care home!=Oak Lodge, sentiment=negative] },
            }
      - user: "hows the food scored at each of the 3"
        means:
          - {
              tool: read_rows,
              rows: { file: relatives feedback.csv },
              arguments: { group_by: [Care home], mean: Meals score (1-10), sort: { any_of: [[mean desc], null] } },
            }
      - user: "show anyone who gave it 3 or less"
        means:
          - { tool: read_rows, rows: { file: relatives feedback.csv, where: [Meals score (1-10)<=3] } }
  - name: "u4-57-relatives"
    turns:
      - user: "who wouldnt recommend us, relatives feedback.csv"
        means:
          - { tool: read_rows, rows: { file: relatives feedback.csv, where: [Would you recommend us?=No] } }
      - user: "just the number"
        means:
          - {
              tool: read_rows,
              rows: { file: relatives feedback.csv, where: [Would you recommend us?=No] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many of those pay for it themselves"
        means:
          - {
              tool: read_rows,
              rows: { file: relatives feedback.csv, where: [Would you recommend us?=No, Funding source=Self-funded] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "no, council funded i mean"
        means:
          - {
              tool: read_rows,
              rows:
                { file: relatives feedback.csv, where: [Would you recommend us?=No, Funding source=Local authority] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "whats their avg fee"
        means:
          - {
              tool: read_rows,
              rows:
                { file: relatives feedback.csv, where: [Would you recommend us?=No, Funding source=Local authority] },
              arguments: { mean: Weekly fee, limit: { any_of: [0, null] } },
            }
      - user: "ok leave it there"
        means: []
  - name: "u4-58-relatives"
    turns:
      - user: "relatives feedback.csv laundry going missing, anyone?"
        means:
          - {
              tool: search_texts,
              rows: { file: relatives feedback.csv },
              arguments: { query: { has: laundry }, all: { any_of: [true, null] } },
            }
      - user: "how many mention staffing"
        means:
          - {
              tool: search_texts,
              rows: { file: relatives feedback.csv },
              arguments: { query: { has: staff }, all: true },
            }
      - user: "which homes are they from"
        means:
          - {
              tool: read_rows,
              rows: { file: relatives feedback.csv, found: true },
              arguments: { group_by: [Care home], sort: { any_of: [[count desc], null] } },
            }
      - user: "new search, falls, dementia residents only"
        means:
          - {
              tool: search_texts,
              rows: { file: relatives feedback.csv, where: [Type of care=Dementia care] },
              arguments: { query: { has: fall }, all: { any_of: [true, null] } },
            }
      - user: "nursing too"
        means:
          - {
              tool: search_texts,
              rows: { file: relatives feedback.csv, where: [Type of care=Dementia care|Nursing] },
              arguments: { query: { has: fall }, all: { any_of: [true, null] } },
            }
  - name: "u4-59-relatives"
    turns:
      - user: "how often do ppl come in, relatives feedback.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: relatives feedback.csv },
              arguments: { group_by: [How often do you visit?], sort: { any_of: [[count desc], null] } },
            }
      - user: "if they live over 50 miles away"
        means:
          - {
              tool: read_rows,
              rows: { file: relatives feedback.csv, where: [Distance travelled (miles)>50] },
              arguments: { group_by: [How often do you visit?], sort: { any_of: [[count desc], null] } },
            }
      - user: "forget distance, just husbands and wives"
        means:
          - {
              tool: read_rows,
              rows: { file: relatives feedback.csv, where: [Relationship to resident=Spouse or partner] },
              arguments: { group_by: [How often do you visit?], sort: { any_of: [[count desc], null] } },
            }
      - user: "how do they sound in the comments"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: relatives feedback.csv, where: [Relationship to resident=Spouse or partner] },
            }
      - user: "and grandkids"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: relatives feedback.csv, where: [Relationship to resident=Grandchild] },
            }
      - user: "all relatives - is one home more negative than the rest"
        means:
          - {
              tool: compare_groups,
              rows: { file: relatives feedback.csv },
              arguments: { by: Care home, of: sentiment },
            }
          - {
              tool: read_rows,
              rows: { file: relatives feedback.csv },
              arguments: { group_by: [Care home, sentiment], share_of: { any_of: [Care home, sentiment, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: relatives feedback.csv },
              arguments: { group_by: [sentiment, Care home], share_of: { any_of: [Care home, sentiment, null] } },
            }
  - name: "u4-60-relatives"
    turns:
      - user: "need something to send my manager on relatives feedback.csv"
        means:
          - { tool: write_report, rows: { file: relatives feedback.csv }, arguments: { out: { any_of: [$any, null] } } }
      - user: "harbour house only"
        means:
          - {
              tool: write_report,
              rows: { file: relatives feedback.csv, where: [Care home=Harbour House] },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: "dont include respite"
        means:
          - {
              tool: write_report,
              rows: { file: relatives feedback.csv, where: [Care home=Harbour House, Type of care!=Respite stay] },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: "in word pls"
        means:
          - {
              tool: write_report,
              rows: { file: relatives feedback.csv, where: [Care home=Harbour House, Type of care!=Respite stay] },
              arguments: { out: { has: .docx } },
            }
      - user: "how many forms was that"
        means:
          - {
              tool: read_rows,
              rows: { file: relatives feedback.csv, where: [Care home=Harbour House, Type of care!=Respite stay] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "perfect bye"
        means: []
