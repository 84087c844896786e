# Model-written and model-labelled: an overview, a drill-down, then a move on that does not say the drill-down is over.
conversations:
  - name: "drilling returns footwear"
    turns:
      - user: "ops review at 3. what are people telling us in returns_2026.csv?"
        means:
          - { tool: find_topics, rows: { file: returns_2026.csv } }
      - user: "how do they feel overall"
        means:
          - { tool: detect_sentiment, rows: { file: returns_2026.csv } }
      - user: "what's the story with footwear"
        means:
          - { tool: find_topics, rows: { file: returns_2026.csv, where: [product_category=Footwear] } }
      - user: "just the rejected ones"
        means:
          - {
              tool: find_topics,
              rows: { file: returns_2026.csv, where: [product_category=Footwear, resolution=Rejected] },
            }
      - user: "how many mention the packaging being damaged?"
        means:
          - {
              tool: search_texts,
              rows: { file: returns_2026.csv },
              arguments: { query: { has: packaging }, all: true },
            }
      - user: "is that going up?"
        means:
          - { tool: compare_groups, rows: { file: returns_2026.csv, found: true } }
      - user: "let me read them"
        means:
          - { tool: read_rows, rows: { file: returns_2026.csv, found: true } }
      - user: "how many mention missing labels?"
        means:
          - { tool: search_texts, rows: { file: returns_2026.csv }, arguments: { query: { has: label }, all: true } }
      - user: "are home collection customers less happy than the rest?"
        means:
          - { tool: compare_groups, rows: { file: returns_2026.csv }, arguments: { by: return_method, of: sentiment } }
      - user: "show me what the menswear people wrote in topic 2"
        means:
          - { tool: read_rows, rows: { file: returns_2026.csv, where: [product_category=Menswear, topic=2] } }
      - user: "that's all sizing really. call topic 2 Sizing"
        means:
          - { tool: label_topics, rows: { file: returns_2026.csv }, arguments: { labels: [2=Sizing] } }
      - user: "write this up as a word doc"
        means:
          - { tool: write_report, rows: { file: returns_2026.csv }, arguments: { out: { has: .docx } } }
  - name: "drilling returns exchanges"
    turns:
      - user: "returns_2026.csv - main themes"
        means:
          - { tool: find_topics, rows: { file: returns_2026.csv } }
      - user: "do womenswear and menswear come back for different reasons? compare their topics"
        means:
          - {
              tool: compare_groups,
              rows: { file: returns_2026.csv, where: [product_category=Womenswear|Menswear] },
              arguments: { by: product_category },
            }
      - user: "and return methods?"
        means:
          - { tool: compare_groups, rows: { file: returns_2026.csv }, arguments: { by: return_method } }
      - user: "which one has the unhappier customers"
        means:
          - { tool: compare_groups, rows: { file: returns_2026.csv }, arguments: { by: return_method, of: sentiment } }
      - user: "how many got store credit since September 2026"
        means:
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv, where: [resolution=Store credit, return_date>=2026-09] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "not store credit, exchange"
        means:
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv, where: [resolution=Exchange, return_date>=2026-09] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "which comments have suggestions in them?"
        means:
          - { tool: read_rows, rows: { file: returns_2026.csv, where: [feedback_kinds=request] } }
          - { tool: find_topics, rows: { file: returns_2026.csv, where: [feedback_kinds=request] } }
      - user: "how many people talk about slow refunds"
        means:
          - { tool: search_texts, rows: { file: returns_2026.csv }, arguments: { query: { has: refund }, all: true } }
      - user: "is that more at Warehouse North than Warehouse South?"
        means:
          - { tool: compare_groups, rows: { file: returns_2026.csv, found: true }, arguments: { by: handling_team } }
          - { tool: read_rows, rows: { file: returns_2026.csv, found: true }, arguments: { group_by: [handling_team] } }
          - {
              tool: compare_groups,
              rows: { file: returns_2026.csv, where: [handling_team=Warehouse North|Warehouse South], found: true },
              arguments: { by: handling_team },
            }
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv, where: [handling_team=Warehouse North|Warehouse South], found: true },
              arguments: { group_by: [handling_team] },
            }
      - user: "and wrong colour?"
        means:
          - { tool: search_texts, rows: { file: returns_2026.csv }, arguments: { query: { has: colour }, all: true } }
      - user: "save those to colour.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv, found: true },
              arguments: { out: { has: colour.xlsx }, limit: { any_of: [0, null] } },
            }
      - user: "put it all in a report I can forward"
        means:
          - { tool: write_report, rows: { file: returns_2026.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "drilling courier croydon"
    turns:
      - user: "I run the depots. what's coming up in courier feedback.csv"
        means:
          - { tool: find_topics, rows: { file: courier feedback.csv } }
      - user: "anything getting worse?"
        means:
          - { tool: compare_groups, rows: { file: courier feedback.csv } }
      - user: "top complaints at Croydon"
        means:
          - {
              tool: find_topics,
              rows: { file: courier feedback.csv, where: [depot=Croydon CR4, feedback_kinds=problem] },
            }
          - { tool: find_topics, rows: { file: courier feedback.csv, where: [depot=Croydon CR4, sentiment=negative] } }
      - user: "same for Leeds"
        means:
          - {
              tool: find_topics,
              rows: { file: courier feedback.csv, where: [depot=Leeds LS1, feedback_kinds=problem] },
            }
          - { tool: find_topics, rows: { file: courier feedback.csv, where: [depot=Leeds LS1, sentiment=negative] } }
      - user: "how many people mention parcels left in the rain?"
        means:
          - { tool: search_texts, rows: { file: courier feedback.csv }, arguments: { query: { has: rain }, all: true } }
      - user: "split that by depot"
        means:
          - { tool: read_rows, rows: { file: courier feedback.csv, found: true }, arguments: { group_by: [depot] } }
      - user: "and rude drivers?"
        means:
          - { tool: search_texts, rows: { file: courier feedback.csv }, arguments: { query: { has: rude }, all: true } }
      - user: "worst five"
        means:
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv, found: true },
              arguments: { sort: { any_of: [[driverRating], [sentiment_score]] }, limit: 5 },
            }
      - user: "what do the people who rated the driver 1 or 2 say compared to the rest"
        means:
          - { tool: compare_groups, rows: { file: courier feedback.csv }, arguments: { by: driverRating } }
      - user: "1 and 4 are both lateness, merge those topics"
        means:
          - {
              tool: label_topics,
              rows: { file: courier feedback.csv },
              arguments: { merge: { any_of: [[1+4], [4+1]] } },
            }
      - user: "short report on just Glasgow, html"
        means:
          - {
              tool: write_report,
              rows: { file: courier feedback.csv, where: [depot=Glasgow GL3] },
              arguments: { out: { has: .html } },
            }
      - user: "and one on the whole lot in word"
        means:
          - { tool: write_report, rows: { file: courier feedback.csv }, arguments: { out: { has: .docx } } }
  - name: "drilling courier same day"
    turns:
      - user: "give me the gist of courier feedback.csv"
        means:
          - { tool: find_topics, rows: { file: courier feedback.csv } }
      - user: "what do same day customers bring up"
        means:
          - { tool: find_topics, rows: { file: courier feedback.csv, where: [serviceLevel=Same Day] } }
      - user: "how does that compare to next day?"
        means:
          - {
              tool: compare_groups,
              rows: { file: courier feedback.csv, where: [serviceLevel=Same Day|Next Day] },
              arguments: { by: serviceLevel },
            }
      - user: "and depots?"
        means:
          - { tool: compare_groups, rows: { file: courier feedback.csv }, arguments: { by: depot } }
      - user: "which of them has the angriest recipients"
        means:
          - { tool: compare_groups, rows: { file: courier feedback.csv }, arguments: { by: depot, of: sentiment } }
      - user: "what do people say about the tracking link"
        means:
          - {
              tool: search_texts,
              rows: { file: courier feedback.csv },
              arguments: { query: { has: tracking }, all: { any_of: [true, null] } },
            }
      - user: "any bad ones?"
        means:
          - { tool: read_rows, rows: { file: courier feedback.csv, where: [sentiment=negative], found: true } }
      - user: "just Bristol"
        means:
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv, where: [sentiment=negative, depot=Bristol BS2], found: true },
            }
      - user: "what are people asking us to do differently"
        means:
          - { tool: find_topics, rows: { file: courier feedback.csv, where: [feedback_kinds=request] } }
      - user: "how many mention a neighbour signing for it"
        means:
          - { tool: search_texts, rows: { file: courier feedback.csv }, arguments: { query: { has: sign }, all: true } }
      - user: "has that been rising"
        means:
          - { tool: compare_groups, rows: { file: courier feedback.csv, found: true } }
      - user: "ok write it up"
        means:
          - { tool: write_report, rows: { file: courier feedback.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "drilling marketplace overseas"
    turns:
      - user: "what are shoppers on about in marketplace-reviews.csv"
        means:
          - { tool: find_topics, rows: { file: marketplace-reviews.csv } }
      - user: "which topics drag the stars down"
        means:
          - { tool: compare_groups, rows: { file: marketplace-reviews.csv }, arguments: { by: Stars } }
      - user: "what do people complain about in Electronics?"
        means:
          - {
              tool: find_topics,
              rows: { file: marketplace-reviews.csv, where: [Dept=Electronics, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: marketplace-reviews.csv, where: [Dept=Electronics, sentiment=negative] },
            }
      - user: "only overseas sellers"
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: marketplace-reviews.csv,
                  where: [Dept=Electronics, feedback_kinds=problem, Seller Type=Overseas seller],
                },
            }
          - {
              tool: find_topics,
              rows:
                {
                  file: marketplace-reviews.csv,
                  where: [Dept=Electronics, sentiment=negative, Seller Type=Overseas seller],
                },
            }
      - user: "no, I meant everyone except overseas sellers"
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: marketplace-reviews.csv,
                  where: [Dept=Electronics, feedback_kinds=problem, Seller Type!=Overseas seller],
                },
            }
          - {
              tool: find_topics,
              rows:
                {
                  file: marketplace-reviews.csv,
                  where: [Dept=Electronics, sentiment=negative, Seller Type!=Overseas seller],
                },
            }
      - user: "are Canadian buyers less happy than the rest?"
        means:
          - {
              tool: compare_groups,
              rows: { file: marketplace-reviews.csv },
              arguments: { by: Buyer Country, of: sentiment },
            }
      - user: "how many reviews mention fakes"
        means:
          - {
              tool: search_texts,
              rows: { file: marketplace-reviews.csv },
              arguments: { query: { has: fake }, all: true },
            }
      - user: "is that more in Beauty than Electronics?"
        means:
          - { tool: compare_groups, rows: { file: marketplace-reviews.csv, found: true }, arguments: { by: Dept } }
          - { tool: read_rows, rows: { file: marketplace-reviews.csv, found: true }, arguments: { group_by: [Dept] } }
          - {
              tool: compare_groups,
              rows: { file: marketplace-reviews.csv, where: [Dept=Beauty|Electronics], found: true },
              arguments: { by: Dept },
            }
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv, where: [Dept=Beauty|Electronics], found: true },
              arguments: { group_by: [Dept] },
            }
      - user: "and missing parts?"
        means:
          - {
              tool: search_texts,
              rows: { file: marketplace-reviews.csv },
              arguments: { query: { has: missing }, all: true },
            }
      - user: "show me the worst three"
        means:
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv, found: true },
              arguments: { sort: { any_of: [[Stars], [sentiment_score]] }, limit: 3 },
            }
      - user: "topic 0 is only people saying thanks, remove it"
        means:
          - { tool: label_topics, rows: { file: marketplace-reviews.csv }, arguments: { remove: [0] } }
      - user: "put all this in a report for the category leads"
        means:
          - {
              tool: write_report,
              rows: { file: marketplace-reviews.csv },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "drilling marketplace refurbished"
    turns:
      - user: "marketplace-reviews.csv, what are the big themes"
        means:
          - { tool: find_topics, rows: { file: marketplace-reviews.csv } }
      - user: "show me topic 3"
        means:
          - { tool: read_rows, rows: { file: marketplace-reviews.csv, where: [topic=3] } }
      - user: "just the refurbished ones"
        means:
          - { tool: read_rows, rows: { file: marketplace-reviews.csv, where: [topic=3, Item Condition=Refurbished] } }
      - user: "which departments are those from?"
        means:
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv, where: [topic=3, Item Condition=Refurbished] },
              arguments: { group_by: [Dept] },
            }
      - user: "rename topic 3 to Scratches, that's what they're all about"
        means:
          - { tool: label_topics, rows: { file: marketplace-reviews.csv }, arguments: { labels: [3=Scratches] } }
      - user: "now find reviews about delivery, but not pet supplies"
        means:
          - {
              tool: search_texts,
              rows: { file: marketplace-reviews.csv, where: [Dept!=Pet Supplies] },
              arguments: { query: { has: deliver }, all: { any_of: [true, null] } },
            }
      - user: "how many in total?"
        means:
          - {
              tool: search_texts,
              rows: { file: marketplace-reviews.csv, where: [Dept!=Pet Supplies] },
              arguments: { query: { has: deliver }, all: true },
            }
      - user: "export them as delivery.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv, where: [Dept!=Pet Supplies], found: true },
              arguments: { out: { has: delivery.xlsx }, limit: { any_of: [0, null] } },
            }
      - user: "what features are people asking for"
        means:
          - { tool: find_topics, rows: { file: marketplace-reviews.csv, where: [feedback_kinds=request] } }
      - user: "what do the 1 and 2 star people say compared to the rest?"
        means:
          - { tool: compare_groups, rows: { file: marketplace-reviews.csv }, arguments: { by: Stars } }
      - user: "average stars per seller type"
        means:
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv },
              arguments: { group_by: [Seller Type], mean: Stars, sort: { any_of: [null, [mean], [mean desc]] } },
            }
      - user: "write this up for tomorrow, word please"
        means:
          - { tool: write_report, rows: { file: marketplace-reviews.csv }, arguments: { out: { has: .docx } } }
  - name: "drilling box coffee club"
    turns:
      - user: "what are subscribers saying? BoxSubscribers.csv"
        means:
          - { tool: find_topics, rows: { file: BoxSubscribers.csv } }
      - user: "and the overall mood"
        means:
          - { tool: detect_sentiment, rows: { file: BoxSubscribers.csv } }
      - user: "what does the coffee club talk about"
        means:
          - { tool: find_topics, rows: { file: BoxSubscribers.csv, where: [BOX_TYPE=Coffee Club] } }
      - user: "how does that compare to meal kit"
        means:
          - {
              tool: compare_groups,
              rows: { file: BoxSubscribers.csv, where: [BOX_TYPE=Coffee Club|Meal Kit] },
              arguments: { by: BOX_TYPE },
            }
      - user: "which one has the unhappier subscribers"
        means:
          - {
              tool: compare_groups,
              rows: { file: BoxSubscribers.csv, where: [BOX_TYPE=Coffee Club|Meal Kit] },
              arguments: { by: BOX_TYPE, of: sentiment },
            }
          - { tool: compare_groups, rows: { file: BoxSubscribers.csv }, arguments: { by: BOX_TYPE, of: sentiment } }
      - user: "how many cancelled on annual billing"
        means:
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv, where: [STATUS=Cancelled, BILLING_FREQ=Annual] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "show me them"
        means:
          - { tool: read_rows, rows: { file: BoxSubscribers.csv, where: [STATUS=Cancelled, BILLING_FREQ=Annual] } }
      - user: "how many people mention skipping a month?"
        means:
          - { tool: search_texts, rows: { file: BoxSubscribers.csv }, arguments: { query: { has: skip }, all: true } }
      - user: "is it going up"
        means:
          - { tool: compare_groups, rows: { file: BoxSubscribers.csv, found: true } }
      - user: "and price rises?"
        means:
          - { tool: search_texts, rows: { file: BoxSubscribers.csv }, arguments: { query: { has: price }, all: true } }
      - user: "just the negative ones"
        means:
          - { tool: read_rows, rows: { file: BoxSubscribers.csv, where: [sentiment=negative], found: true } }
      - user: "a report on those please"
        means:
          - {
              tool: write_report,
              rows: { file: BoxSubscribers.csv, where: [sentiment=negative], found: true },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: "now put everything in one report for the founders"
        means:
          - { tool: write_report, rows: { file: BoxSubscribers.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "drilling zendesk enterprise"
    turns:
      - user: "QBR prep. what are the tickets in zendesk_export.csv about"
        means:
          - { tool: find_topics, rows: { file: zendesk_export.csv } }
      - user: "what's growing"
        means:
          - { tool: compare_groups, rows: { file: zendesk_export.csv } }
      - user: "what do enterprise accounts write in about?"
        means:
          - { tool: find_topics, rows: { file: zendesk_export.csv, where: [Org plan=Enterprise] } }
      - user: "just the urgent ones"
        means:
          - { tool: find_topics, rows: { file: zendesk_export.csv, where: [Org plan=Enterprise, Priority=Urgent] } }
      - user: "how many tickets mention SSO"
        means:
          - { tool: search_texts, rows: { file: zendesk_export.csv }, arguments: { query: { has: SSO }, all: true } }
      - user: "how many of those breached SLA"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv, where: [SLA breached=Yes], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "are there many duplicate tickets?"
        means:
          - { tool: find_duplicates, rows: { file: zendesk_export.csv } }
      - user: "do email and live chat get different questions?"
        means:
          - {
              tool: compare_groups,
              rows: { file: zendesk_export.csv, where: [Via=Email|Live chat] },
              arguments: { by: Via },
            }
      - user: "and plans?"
        means:
          - { tool: compare_groups, rows: { file: zendesk_export.csv }, arguments: { by: Org plan } }
      - user: "show me 5 from topic 6 that are still open"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv, where: [topic=6, Status=Open] },
              arguments: { limit: 5 },
            }
      - user: "these are the same as topic 2. merge 6 into 2"
        means:
          - { tool: label_topics, rows: { file: zendesk_export.csv }, arguments: { merge: { any_of: [[2+6], [6+2]] } } }
      - user: "write the whole thing up"
        means:
          - { tool: write_report, rows: { file: zendesk_export.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "drilling zendesk billing desk"
    turns:
      - user: "topics in zendesk_export.csv pls"
        means:
          - { tool: find_topics, rows: { file: zendesk_export.csv } }
      - user: "tickets per month for the billing desk"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv, where: [Assignee group=Billing Desk] },
              arguments: { group_by: [Created at], period: month },
            }
      - user: "just high priority"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv, where: [Assignee group=Billing Desk, Priority=High] },
              arguments: { group_by: [Created at], period: month },
            }
      - user: "how many people are asking about invoices?"
        means:
          - {
              tool: search_texts,
              rows: { file: zendesk_export.csv },
              arguments: { query: { has: invoice }, all: true },
            }
      - user: "is that more on Starter than Business?"
        means:
          - { tool: compare_groups, rows: { file: zendesk_export.csv, found: true }, arguments: { by: Org plan } }
          - { tool: read_rows, rows: { file: zendesk_export.csv, found: true }, arguments: { group_by: [Org plan] } }
          - {
              tool: compare_groups,
              rows: { file: zendesk_export.csv, where: [Org plan=Starter|Business], found: true },
              arguments: { by: Org plan },
            }
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv, where: [Org plan=Starter|Business], found: true },
              arguments: { group_by: [Org plan] },
            }
      - user: "and double charges?"
        means:
          - { tool: search_texts, rows: { file: zendesk_export.csv }, arguments: { query: { has: charge }, all: true } }
      - user: "is that on the rise?"
        means:
          - { tool: compare_groups, rows: { file: zendesk_export.csv, found: true } }
      - user: "let me see them"
        means:
          - { tool: read_rows, rows: { file: zendesk_export.csv, found: true } }
      - user: "are phone customers angrier than the others"
        means:
          - { tool: compare_groups, rows: { file: zendesk_export.csv }, arguments: { by: Via, of: sentiment } }
      - user: "average first reply time by priority"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv },
              arguments:
                { group_by: [Priority], mean: First reply time (min), sort: { any_of: [null, [mean], [mean desc]] } },
            }
      - user: "I need a report on just the onboarding team"
        means:
          - {
              tool: write_report,
              rows: { file: zendesk_export.csv, where: [Assignee group=Onboarding Team] },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: "thanks, that'll do"
        means: []
  - name: "drilling app reviews tablets"
    turns:
      - user: "what are users saying in app-reviews.csv"
        means:
          - { tool: find_topics, rows: { file: app-reviews.csv } }
      - user: "top problems in 6.0.0"
        means:
          - { tool: find_topics, rows: { file: app-reviews.csv, where: [appVersion=6.0.0, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: app-reviews.csv, where: [appVersion=6.0.0, sentiment=negative] } }
      - user: "how does that compare to 5.9.0?"
        means:
          - {
              tool: compare_groups,
              rows: { file: app-reviews.csv, where: [appVersion=6.0.0|5.9.0, feedback_kinds=problem] },
              arguments: { by: appVersion },
            }
          - {
              tool: compare_groups,
              rows: { file: app-reviews.csv, where: [appVersion=6.0.0|5.9.0, sentiment=negative] },
              arguments: { by: appVersion },
            }
          - {
              tool: compare_groups,
              rows: { file: app-reviews.csv, where: [appVersion=6.0.0|5.9.0] },
              arguments: { by: appVersion },
            }
      - user: "and stores?"
        means:
          - { tool: compare_groups, rows: { file: app-reviews.csv }, arguments: { by: store } }
      - user: "which one has the grumpier users"
        means:
          - { tool: compare_groups, rows: { file: app-reviews.csv }, arguments: { by: store, of: sentiment } }
      - user: "how many 1 star reviews came from tablets"
        means:
          - {
              tool: read_rows,
              rows: { file: app-reviews.csv, where: [starRating=1, deviceType=Tablet] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many mention dark mode?"
        means:
          - { tool: search_texts, rows: { file: app-reviews.csv }, arguments: { query: { has: dark mode }, all: true } }
      - user: "and notifications?"
        means:
          - {
              tool: search_texts,
              rows: { file: app-reviews.csv },
              arguments: { query: { has: notification }, all: true },
            }
      - user: "is that going up?"
        means:
          - { tool: compare_groups, rows: { file: app-reviews.csv, found: true } }
      - user: "worst five"
        means:
          - {
              tool: read_rows,
              rows: { file: app-reviews.csv, found: true },
              arguments: { sort: { any_of: [[starRating], [sentiment_score]] }, limit: 5 },
            }
      - user: "what features do people want"
        means:
          - { tool: find_topics, rows: { file: app-reviews.csv, where: [feedback_kinds=request] } }
      - user: "remove topics 0 and 7, they're just the app's name"
        means:
          - { tool: label_topics, rows: { file: app-reviews.csv }, arguments: { remove: [0, 7] } }
      - user: "put it all in a report I can share with the team"
        means:
          - { tool: write_report, rows: { file: app-reviews.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "drilling app reviews germany"
    turns:
      - user: "app-reviews.csv: overview of the themes"
        means:
          - { tool: find_topics, rows: { file: app-reviews.csv } }
      - user: "how do they feel about each"
        means:
          - { tool: detect_sentiment, rows: { file: app-reviews.csv } }
      - user: "give me some quotes on login"
        means:
          - {
              tool: search_texts,
              rows: { file: app-reviews.csv },
              arguments: { query: { has: login }, all: { any_of: [true, null] } },
            }
      - user: "any bad ones?"
        means:
          - { tool: read_rows, rows: { file: app-reviews.csv, where: [sentiment=negative], found: true } }
      - user: "just Google Play"
        means:
          - {
              tool: read_rows,
              rows: { file: app-reviews.csv, where: [sentiment=negative, store=Google Play], found: true },
            }
      - user: "save those to login.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: app-reviews.csv, where: [sentiment=negative, store=Google Play], found: true },
              arguments: { out: { has: login.csv }, limit: { any_of: [0, null] } },
            }
      - user: "are DE users less happy than the rest?"
        means:
          - { tool: compare_groups, rows: { file: app-reviews.csv }, arguments: { by: territory, of: sentiment } }
      - user: "what are the one and two star lot saying versus everyone else"
        means:
          - { tool: compare_groups, rows: { file: app-reviews.csv }, arguments: { by: starRating } }
      - user: "how many talk about the subscription price"
        means:
          - {
              tool: search_texts,
              rows: { file: app-reviews.csv },
              arguments: { query: { has: subscription }, all: true },
            }
      - user: "is that more on phones than tablets"
        means:
          - { tool: compare_groups, rows: { file: app-reviews.csv, found: true }, arguments: { by: deviceType } }
          - { tool: read_rows, rows: { file: app-reviews.csv, found: true }, arguments: { group_by: [deviceType] } }
      - user: "topic 5 isn't really Sync, it's lost data. call it Data loss"
        means:
          - { tool: label_topics, rows: { file: app-reviews.csv }, arguments: { labels: [5=Data loss] } }
      - user: "write this up in markdown"
        means:
          - { tool: write_report, rows: { file: app-reviews.csv }, arguments: { out: { has: .md } } }
  - name: "drilling churn solo"
    turns:
      - user: "why are we losing accounts? themes from churn_reasons.csv"
        means:
          - { tool: find_topics, rows: { file: churn_reasons.csv } }
      - user: "what do the Solo accounts say"
        means:
          - { tool: find_topics, rows: { file: churn_reasons.csv, where: [plan_tier=Solo] } }
      - user: "how does that compare to Enterprise"
        means:
          - {
              tool: compare_groups,
              rows: { file: churn_reasons.csv, where: [plan_tier=Solo|Enterprise] },
              arguments: { by: plan_tier },
            }
      - user: "and billing cycle?"
        means:
          - { tool: compare_groups, rows: { file: churn_reasons.csv }, arguments: { by: billing_cycle } }
      - user: "list the annual ones with more than 50 seats"
        means:
          - { tool: read_rows, rows: { file: churn_reasons.csv, where: [billing_cycle=Annual, seats>50] } }
      - user: "how many is that"
        means:
          - {
              tool: read_rows,
              rows: { file: churn_reasons.csv, where: [billing_cycle=Annual, seats>50] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many mention integrations?"
        means:
          - {
              tool: search_texts,
              rows: { file: churn_reasons.csv },
              arguments: { query: { has: integration }, all: true },
            }
      - user: "is that growing"
        means:
          - { tool: compare_groups, rows: { file: churn_reasons.csv, found: true } }
      - user: "and onboarding?"
        means:
          - {
              tool: search_texts,
              rows: { file: churn_reasons.csv },
              arguments: { query: { has: onboarding }, all: true },
            }
      - user: "break that down by plan tier"
        means:
          - { tool: read_rows, rows: { file: churn_reasons.csv, found: true }, arguments: { group_by: [plan_tier] } }
      - user: "what did people wish we had built"
        means:
          - { tool: find_topics, rows: { file: churn_reasons.csv, where: [feedback_kinds=request] } }
      - user: "write this up for the exec team as a docx"
        means:
          - { tool: write_report, rows: { file: churn_reasons.csv }, arguments: { out: { has: .docx } } }
  - name: "drilling issues cli"
    turns:
      - user: "what are the issues in gh-issues.csv mostly about"
        means:
          - { tool: find_topics, rows: { file: gh-issues.csv } }
      - user: "what about in the cli repo"
        means:
          - { tool: find_topics, rows: { file: gh-issues.csv, where: [repo=cli] } }
      - user: "only the open ones"
        means:
          - { tool: find_topics, rows: { file: gh-issues.csv, where: [repo=cli, state=open] } }
      - user: "no sorry, I meant every repo except cli"
        means:
          - { tool: find_topics, rows: { file: gh-issues.csv, where: [repo!=cli, state=open] } }
      - user: "how many issues mention timeouts"
        means:
          - { tool: search_texts, rows: { file: gh-issues.csv }, arguments: { query: { has: timeout }, all: true } }
      - user: "is that more in public-api than web-app?"
        means:
          - { tool: compare_groups, rows: { file: gh-issues.csv, found: true }, arguments: { by: repo } }
          - { tool: read_rows, rows: { file: gh-issues.csv, found: true }, arguments: { group_by: [repo] } }
          - {
              tool: compare_groups,
              rows: { file: gh-issues.csv, where: [repo=public-api|web-app], found: true },
              arguments: { by: repo },
            }
          - {
              tool: read_rows,
              rows: { file: gh-issues.csv, where: [repo=public-api|web-app], found: true },
              arguments: { group_by: [repo] },
            }
      - user: "and memory leaks?"
        means:
          - { tool: search_texts, rows: { file: gh-issues.csv }, arguments: { query: { has: memory }, all: true } }
      - user: "let me read them"
        means:
          - { tool: read_rows, rows: { file: gh-issues.csv, found: true } }
      - user: "just the open ones"
        means:
          - { tool: read_rows, rows: { file: gh-issues.csv, where: [state=open], found: true } }
      - user: "any duplicate issues?"
        means:
          - { tool: find_duplicates, rows: { file: gh-issues.csv } }
      - user: "is anything trending up"
        means:
          - { tool: compare_groups, rows: { file: gh-issues.csv } }
      - user: "topics 3 and 4 are both auth, combine them"
        means:
          - { tool: label_topics, rows: { file: gh-issues.csv }, arguments: { merge: { any_of: [[3+4], [4+3]] } } }
      - user: "put it all in a report"
        means:
          - { tool: write_report, rows: { file: gh-issues.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "drilling parking old market"
    turns:
      - user: "committee is on Thursday. what are people saying in parking consultation.csv?"
        means:
          - { tool: find_topics, rows: { file: parking consultation.csv } }
      - user: "what are business owners saying"
        means:
          - { tool: find_topics, rows: { file: parking consultation.csv, where: [Responding as=Business owner] } }
      - user: "how does that compare with local residents?"
        means:
          - {
              tool: compare_groups,
              rows: { file: parking consultation.csv, where: [Responding as=Business owner|Local resident] },
              arguments: { by: Responding as },
            }
      - user: "and wards?"
        means:
          - { tool: compare_groups, rows: { file: parking consultation.csv }, arguments: { by: Ward } }
      - user: "which one is the most negative"
        means:
          - { tool: compare_groups, rows: { file: parking consultation.csv }, arguments: { by: Ward, of: sentiment } }
      - user: "show me the angry ones from Old Market"
        means:
          - { tool: read_rows, rows: { file: parking consultation.csv, where: [Ward=Old Market, sentiment=negative] } }
      - user: "how many people bring up visitor permits?"
        means:
          - {
              tool: search_texts,
              rows: { file: parking consultation.csv },
              arguments: { query: { has: visitor }, all: true },
            }
      - user: "how many of them are blue badge holders"
        means:
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv, where: [Blue Badge Holder (Y/N)=Y], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "which responses have actual suggestions"
        means:
          - { tool: read_rows, rows: { file: parking consultation.csv, where: [feedback_kinds=request] } }
          - { tool: find_topics, rows: { file: parking consultation.csv, where: [feedback_kinds=request] } }
      - user: "how many mention the school run"
        means:
          - {
              tool: search_texts,
              rows: { file: parking consultation.csv },
              arguments: { query: { has: school }, all: true },
            }
      - user: "a report on just Castle Hill for the ward councillor"
        means:
          - {
              tool: write_report,
              rows: { file: parking consultation.csv, where: [Ward=Castle Hill] },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: "and write up the full consultation in word"
        means:
          - { tool: write_report, rows: { file: parking consultation.csv }, arguments: { out: { has: .docx } } }
  - name: "drilling repairs mill pond"
    turns:
      - user: "what are tenants telling us in housing_repairs.csv"
        means:
          - { tool: find_topics, rows: { file: housing_repairs.csv } }
      - user: "which estate has the lowest satisfaction score on average?"
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv },
              arguments: { group_by: [estate], mean: tenant_sat_score, sort: { any_of: [null, [mean], [mean desc]] } },
            }
      - user: "what do they complain about at Mill Pond"
        means:
          - {
              tool: find_topics,
              rows: { file: housing_repairs.csv, where: [estate=Mill Pond, feedback_kinds=problem] },
            }
          - { tool: find_topics, rows: { file: housing_repairs.csv, where: [estate=Mill Pond, sentiment=negative] } }
      - user: "just plumbing"
        means:
          - {
              tool: find_topics,
              rows: { file: housing_repairs.csv, where: [estate=Mill Pond, feedback_kinds=problem, trade=Plumbing] },
            }
          - {
              tool: find_topics,
              rows: { file: housing_repairs.csv, where: [estate=Mill Pond, sentiment=negative, trade=Plumbing] },
            }
      - user: "how many tenants mention missed appointments?"
        means:
          - {
              tool: search_texts,
              rows: { file: housing_repairs.csv },
              arguments: { query: { has: appointment }, all: true },
            }
      - user: "is that more with Keystone than Brightfix?"
        means:
          - { tool: compare_groups, rows: { file: housing_repairs.csv, found: true }, arguments: { by: contractor } }
          - { tool: read_rows, rows: { file: housing_repairs.csv, found: true }, arguments: { group_by: [contractor] } }
          - {
              tool: compare_groups,
              rows: { file: housing_repairs.csv, where: [contractor=Keystone Maintenance|Brightfix Ltd], found: true },
              arguments: { by: contractor },
            }
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [contractor=Keystone Maintenance|Brightfix Ltd], found: true },
              arguments: { group_by: [contractor] },
            }
      - user: "and mess left behind?"
        means:
          - { tool: search_texts, rows: { file: housing_repairs.csv }, arguments: { query: { has: mess }, all: true } }
      - user: "is that going up"
        means:
          - { tool: compare_groups, rows: { file: housing_repairs.csv, found: true } }
      - user: "the worst five please"
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, found: true },
              arguments: { sort: { any_of: [[tenant_sat_score], [sentiment_score]] }, limit: 5 },
            }
      - user: "what do the ones who scored us 1 or 2 say compared to the rest"
        means:
          - { tool: compare_groups, rows: { file: housing_repairs.csv }, arguments: { by: tenant_sat_score } }
      - user: 'get rid of topic 7, it''s only "n/a"'
        means:
          - { tool: label_topics, rows: { file: housing_repairs.csv }, arguments: { remove: [7] } }
      - user: "write this up for the housing board"
        means:
          - { tool: write_report, rows: { file: housing_repairs.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "drilling repairs contractors"
    turns:
      - user: "housing_repairs.csv themes"
        means:
          - { tool: find_topics, rows: { file: housing_repairs.csv } }
      - user: "any difference between the in-house team and Keystone?"
        means:
          - {
              tool: compare_groups,
              rows: { file: housing_repairs.csv, where: [contractor=In-house team|Keystone Maintenance] },
              arguments: { by: contractor },
            }
      - user: "and estates?"
        means:
          - { tool: compare_groups, rows: { file: housing_repairs.csv }, arguments: { by: estate } }
      - user: "which has the unhappier tenants"
        means:
          - { tool: compare_groups, rows: { file: housing_repairs.csv }, arguments: { by: estate, of: sentiment } }
      - user: "how many roofing jobs took over 30 days"
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [trade=Roofing, days_to_complete>30] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "let me read those"
        means:
          - { tool: read_rows, rows: { file: housing_repairs.csv, where: [trade=Roofing, days_to_complete>30] } }
      - user: "does anyone mention asthma?"
        means:
          - {
              tool: search_texts,
              rows: { file: housing_repairs.csv },
              arguments: { query: { has: asthma }, all: { any_of: [true, null] } },
            }
      - user: "how many in total?"
        means:
          - {
              tool: search_texts,
              rows: { file: housing_repairs.csv },
              arguments: { query: { has: asthma }, all: true },
            }
      - user: "save them as asthma.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, found: true },
              arguments: { out: { has: asthma.xlsx }, limit: { any_of: [0, null] } },
            }
      - user: "what gets praised"
        means:
          - { tool: find_topics, rows: { file: housing_repairs.csv, where: [feedback_kinds=praise] } }
          - { tool: find_topics, rows: { file: housing_repairs.csv, where: [sentiment=positive] } }
      - user: "report on only Orchard Rise, word format"
        means:
          - {
              tool: write_report,
              rows: { file: housing_repairs.csv, where: [estate=Orchard Rise] },
              arguments: { out: { has: .docx } },
            }
      - user: "cheers"
        means: []
  - name: "drilling rail coast line"
    turns:
      - user: "what do passengers talk about in RailPassengerSurvey.csv"
        means:
          - { tool: find_topics, rows: { file: RailPassengerSurvey.csv } }
      - user: "how do they feel generally"
        means:
          - { tool: detect_sentiment, rows: { file: RailPassengerSurvey.csv } }
      - user: "main gripes on the Coast Line"
        means:
          - {
              tool: find_topics,
              rows: { file: RailPassengerSurvey.csv, where: [route=Coast Line, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: RailPassengerSurvey.csv, where: [route=Coast Line, sentiment=negative] },
            }
      - user: "and the Valley Line"
        means:
          - {
              tool: find_topics,
              rows: { file: RailPassengerSurvey.csv, where: [route=Valley Line, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: RailPassengerSurvey.csv, where: [route=Valley Line, sentiment=negative] },
            }
      - user: "how many mention the toilets?"
        means:
          - {
              tool: search_texts,
              rows: { file: RailPassengerSurvey.csv },
              arguments: { query: { has: toilet }, all: true },
            }
      - user: "and wifi?"
        means:
          - {
              tool: search_texts,
              rows: { file: RailPassengerSurvey.csv },
              arguments: { query: { has: wifi }, all: true },
            }
      - user: "is that more on the Airport Link than the City Loop?"
        means:
          - { tool: compare_groups, rows: { file: RailPassengerSurvey.csv, found: true }, arguments: { by: route } }
          - { tool: read_rows, rows: { file: RailPassengerSurvey.csv, found: true }, arguments: { group_by: [route] } }
          - {
              tool: compare_groups,
              rows: { file: RailPassengerSurvey.csv, where: [route=Airport Link|City Loop], found: true },
              arguments: { by: route },
            }
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [route=Airport Link|City Loop], found: true },
              arguments: { group_by: [route] },
            }
      - user: "are season ticket holders less happy than everyone else"
        means:
          - {
              tool: compare_groups,
              rows: { file: RailPassengerSurvey.csv },
              arguments: { by: ticketType, of: sentiment },
            }
      - user: "show me topic 1 for the AM peak"
        means:
          - { tool: read_rows, rows: { file: RailPassengerSurvey.csv, where: [topic=1, timeBand=AM peak] } }
      - user: "yeah that's overcrowding. rename topic 1 to Crowding"
        means:
          - { tool: label_topics, rows: { file: RailPassengerSurvey.csv }, arguments: { labels: [1=Crowding] } }
      - user: "is anything getting worse over time"
        means:
          - { tool: compare_groups, rows: { file: RailPassengerSurvey.csv } }
      - user: "put it all in a word report"
        means:
          - { tool: write_report, rows: { file: RailPassengerSurvey.csv }, arguments: { out: { has: .docx } } }
  - name: "drilling rail late evening"
    turns:
      - user: "quick overview of the comments in RailPassengerSurvey.csv"
        means:
          - { tool: find_topics, rows: { file: RailPassengerSurvey.csv } }
      - user: "what do late evening passengers say"
        means:
          - { tool: find_topics, rows: { file: RailPassengerSurvey.csv, where: [timeBand=Late evening] } }
      - user: "how's that compare to off-peak"
        means:
          - {
              tool: compare_groups,
              rows: { file: RailPassengerSurvey.csv, where: [timeBand=Late evening|Off-peak] },
              arguments: { by: timeBand },
            }
      - user: "and routes?"
        means:
          - { tool: compare_groups, rows: { file: RailPassengerSurvey.csv }, arguments: { by: route } }
      - user: "find comments about feeling unsafe, not the Airport Link"
        means:
          - {
              tool: search_texts,
              rows: { file: RailPassengerSurvey.csv, where: [route!=Airport Link] },
              arguments: { query: { has: unsafe }, all: { any_of: [true, null] } },
            }
      - user: "how many altogether?"
        means:
          - {
              tool: search_texts,
              rows: { file: RailPassengerSurvey.csv, where: [route!=Airport Link] },
              arguments: { query: { has: unsafe }, all: true },
            }
      - user: "is that going up?"
        means:
          - { tool: compare_groups, rows: { file: RailPassengerSurvey.csv, where: [route!=Airport Link], found: true } }
      - user: "write a report on those"
        means:
          - {
              tool: write_report,
              rows: { file: RailPassengerSurvey.csv, where: [route!=Airport Link], found: true },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: "what are passengers asking for?"
        means:
          - { tool: find_topics, rows: { file: RailPassengerSurvey.csv, where: [feedback_kinds=request] } }
      - user: "average recommend score by route"
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv },
              arguments: { group_by: [route], mean: recommendScore, sort: { any_of: [null, [mean], [mean desc]] } },
            }
      - user: "how many people mention bikes"
        means:
          - {
              tool: search_texts,
              rows: { file: RailPassengerSurvey.csv },
              arguments: { query: { has: bike }, all: true },
            }
      - user: "ok, write all of this up"
        means:
          - {
              tool: write_report,
              rows: { file: RailPassengerSurvey.csv },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "drilling parents year six"
    turns:
      - user: "governors meet tonight. what are parents saying in parents_questionnaire.csv"
        means:
          - { tool: find_topics, rows: { file: parents_questionnaire.csv } }
      - user: "what about Year 6 parents"
        means:
          - { tool: find_topics, rows: { file: parents_questionnaire.csv, where: [Yr Grp=Year 6] } }
      - user: "just Larkfield"
        means:
          - {
              tool: find_topics,
              rows: { file: parents_questionnaire.csv, where: [Yr Grp=Year 6, School=Larkfield Primary] },
            }
      - user: "no, I meant all the schools except Larkfield"
        means:
          - {
              tool: find_topics,
              rows: { file: parents_questionnaire.csv, where: [Yr Grp=Year 6, School!=Larkfield Primary] },
            }
      - user: "how many parents mention bullying?"
        means:
          - {
              tool: search_texts,
              rows: { file: parents_questionnaire.csv },
              arguments: { query: { has: bully }, all: true },
            }
      - user: "split that by school"
        means:
          - {
              tool: read_rows,
              rows: { file: parents_questionnaire.csv, found: true },
              arguments: { group_by: [School] },
            }
      - user: "let me read them"
        means:
          - { tool: read_rows, rows: { file: parents_questionnaire.csv, found: true } }
      - user: "and school dinners, how many?"
        means:
          - {
              tool: search_texts,
              rows: { file: parents_questionnaire.csv },
              arguments: { query: { has: dinner }, all: true },
            }
      - user: "any negative ones?"
        means:
          - { tool: read_rows, rows: { file: parents_questionnaire.csv, where: [sentiment=negative], found: true } }
      - user: "are Heathside parents less happy than the others?"
        means:
          - {
              tool: compare_groups,
              rows: { file: parents_questionnaire.csv },
              arguments: { by: School, of: sentiment },
            }
      - user: "which comments have suggestions for us"
        means:
          - { tool: read_rows, rows: { file: parents_questionnaire.csv, where: [feedback_kinds=request] } }
          - { tool: find_topics, rows: { file: parents_questionnaire.csv, where: [feedback_kinds=request] } }
      - user: "write this up for the governors, word doc"
        means:
          - { tool: write_report, rows: { file: parents_questionnaire.csv }, arguments: { out: { has: .docx } } }
  - name: "drilling exits engineering"
    turns:
      - user: "what are leavers saying in exit_interviews.csv?"
        means:
          - { tool: find_topics, rows: { file: exit_interviews.csv } }
      - user: "what comes up in Engineering"
        means:
          - { tool: find_topics, rows: { file: exit_interviews.csv, where: [dept=Engineering] } }
      - user: "how does that compare to Field Sales?"
        means:
          - {
              tool: compare_groups,
              rows: { file: exit_interviews.csv, where: [dept=Engineering|Field Sales] },
              arguments: { by: dept },
            }
      - user: "and grades?"
        means:
          - { tool: compare_groups, rows: { file: exit_interviews.csv }, arguments: { by: job_grade } }
      - user: "which one has the unhappier leavers"
        means:
          - { tool: compare_groups, rows: { file: exit_interviews.csv }, arguments: { by: job_grade, of: sentiment } }
      - user: "how many resigned from Finance in 2026"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [leaving_type=Resigned, dept=Finance, last_day=2026] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "not Finance, Warehouse Ops"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [leaving_type=Resigned, dept=Warehouse Ops, last_day=2026] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many people mention burnout"
        means:
          - {
              tool: search_texts,
              rows: { file: exit_interviews.csv },
              arguments: { query: { has: burnout }, all: true },
            }
      - user: "is that increasing?"
        means:
          - { tool: compare_groups, rows: { file: exit_interviews.csv, found: true } }
      - user: "and favouritism?"
        means:
          - {
              tool: search_texts,
              rows: { file: exit_interviews.csv },
              arguments: { query: { has: favouritism }, all: true },
            }
      - user: "what do people who gave their manager 1 or 2 say compared to the rest"
        means:
          - { tool: compare_groups, rows: { file: exit_interviews.csv }, arguments: { by: mgr_rating } }
      - user: "topics 2 and 5 are the same complaint, put them together"
        means:
          - {
              tool: label_topics,
              rows: { file: exit_interviews.csv },
              arguments: { merge: { any_of: [[2+5], [5+2]] } },
            }
      - user: "put it all in a report for the CPO"
        means:
          - { tool: write_report, rows: { file: exit_interviews.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "drilling exits support"
    turns:
      - user: "exit_interviews.csv - what are the themes"
        means:
          - { tool: find_topics, rows: { file: exit_interviews.csv } }
      - user: "read me some of topic 4"
        means:
          - { tool: read_rows, rows: { file: exit_interviews.csv, where: [topic=4] } }
      - user: "only customer support"
        means:
          - { tool: read_rows, rows: { file: exit_interviews.csv, where: [topic=4, dept=Customer Support] } }
      - user: "and only the negative ones"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [topic=4, dept=Customer Support, sentiment=negative] },
            }
      - user: "call topic 4 Rota changes, that's what it is"
        means:
          - { tool: label_topics, rows: { file: exit_interviews.csv }, arguments: { labels: [4=Rota changes] } }
      - user: "how many talk about training?"
        means:
          - {
              tool: search_texts,
              rows: { file: exit_interviews.csv },
              arguments: { query: { has: training }, all: true },
            }
      - user: "is that more in Engineering than Finance"
        means:
          - { tool: compare_groups, rows: { file: exit_interviews.csv, found: true }, arguments: { by: dept } }
          - { tool: read_rows, rows: { file: exit_interviews.csv, found: true }, arguments: { group_by: [dept] } }
          - {
              tool: compare_groups,
              rows: { file: exit_interviews.csv, where: [dept=Engineering|Finance], found: true },
              arguments: { by: dept },
            }
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [dept=Engineering|Finance], found: true },
              arguments: { group_by: [dept] },
            }
      - user: "what did people like about working here"
        means:
          - { tool: find_topics, rows: { file: exit_interviews.csv, where: [feedback_kinds=praise] } }
          - { tool: find_topics, rows: { file: exit_interviews.csv, where: [sentiment=positive] } }
      - user: "average manager rating per department"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv },
              arguments: { group_by: [dept], mean: mgr_rating, sort: { any_of: [null, [mean], [mean desc]] } },
            }
      - user: "show me the redundancy ones"
        means:
          - { tool: read_rows, rows: { file: exit_interviews.csv, where: [leaving_type=Redundancy] } }
      - user: "a report on just Engineering please"
        means:
          - {
              tool: write_report,
              rows: { file: exit_interviews.csv, where: [dept=Engineering] },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: "save everything with the topics to leavers.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv },
              arguments: { out: { has: leavers.xlsx }, limit: { any_of: [0, null] } },
            }
          - { tool: find_topics, rows: { file: exit_interviews.csv }, arguments: { out: { has: leavers.xlsx } } }
  - name: "drilling remote legal"
    turns:
      - user: "what are staff saying in Remote Work Survey (Responses).csv"
        means:
          - { tool: find_topics, rows: { file: Remote Work Survey (Responses).csv } }
      - user: "what's the mood"
        means:
          - { tool: detect_sentiment, rows: { file: Remote Work Survey (Responses).csv } }
      - user: "what does Legal bring up"
        means:
          - {
              tool: find_topics,
              rows: { file: Remote Work Survey (Responses).csv, where: ["Which team are you in?=Legal"] },
            }
      - user: "how does that compare to Marketing?"
        means:
          - {
              tool: compare_groups,
              rows: { file: Remote Work Survey (Responses).csv, where: ["Which team are you in?=Legal|Marketing"] },
              arguments: { by: "Which team are you in?" },
            }
      - user: "and commute length?"
        means:
          - {
              tool: compare_groups,
              rows: { file: Remote Work Survey (Responses).csv },
              arguments: { by: "How long is your commute?" },
            }
      - user: "how many people mention loneliness"
        means:
          - {
              tool: search_texts,
              rows: { file: Remote Work Survey (Responses).csv },
              arguments: { query: { has: lonel }, all: true },
            }
      - user: "which teams are they in"
        means:
          - {
              tool: read_rows,
              rows: { file: Remote Work Survey (Responses).csv, found: true },
              arguments: { group_by: ["Which team are you in?"] },
            }
      - user: "and too many meetings?"
        means:
          - {
              tool: search_texts,
              rows: { file: Remote Work Survey (Responses).csv },
              arguments: { query: { has: meeting }, all: true },
            }
      - user: "just the negative ones"
        means:
          - {
              tool: read_rows,
              rows: { file: Remote Work Survey (Responses).csv, where: [sentiment=negative], found: true },
            }
      - user: "what are people asking for"
        means:
          - { tool: find_topics, rows: { file: Remote Work Survey (Responses).csv, where: [feedback_kinds=request] } }
      - user: "is Product Design less happy than the other teams?"
        means:
          - {
              tool: compare_groups,
              rows: { file: Remote Work Survey (Responses).csv },
              arguments: { by: "Which team are you in?", of: sentiment },
            }
      - user: "write it all up for the leadership team"
        means:
          - {
              tool: write_report,
              rows: { file: Remote Work Survey (Responses).csv },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "drilling developers windows"
    turns:
      - user: "dev_survey.csv, what are devs saying"
        means:
          - { tool: find_topics, rows: { file: dev_survey.csv } }
      - user: "what do windows users complain about"
        means:
          - { tool: find_topics, rows: { file: dev_survey.csv, where: [os=Windows, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: dev_survey.csv, where: [os=Windows, sentiment=negative] } }
      - user: "just backend"
        means:
          - {
              tool: find_topics,
              rows: { file: dev_survey.csv, where: [os=Windows, feedback_kinds=problem, devRole=Backend] },
            }
          - {
              tool: find_topics,
              rows: { file: dev_survey.csv, where: [os=Windows, sentiment=negative, devRole=Backend] },
            }
      - user: "no, everyone but backend"
        means:
          - {
              tool: find_topics,
              rows: { file: dev_survey.csv, where: [os=Windows, feedback_kinds=problem, devRole!=Backend] },
            }
          - {
              tool: find_topics,
              rows: { file: dev_survey.csv, where: [os=Windows, sentiment=negative, devRole!=Backend] },
            }
      - user: "how many mention flaky tests?"
        means:
          - { tool: search_texts, rows: { file: dev_survey.csv }, arguments: { query: { has: flaky }, all: true } }
      - user: "is that going up?"
        means:
          - { tool: compare_groups, rows: { file: dev_survey.csv, found: true } }
      - user: "and code review?"
        means:
          - { tool: search_texts, rows: { file: dev_survey.csv }, arguments: { query: { has: review }, all: true } }
      - user: "worst 5"
        means:
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv, found: true },
              arguments: { sort: { any_of: [[jobSat], [sentiment_score]] }, limit: 5 },
            }
      - user: "do Python and Rust people talk about different things"
        means:
          - {
              tool: compare_groups,
              rows: { file: dev_survey.csv, where: [primaryLang=Python|Rust] },
              arguments: { by: primaryLang },
            }
      - user: "and org size?"
        means:
          - { tool: compare_groups, rows: { file: dev_survey.csv }, arguments: { by: orgSize } }
      - user: "which one's unhappier"
        means:
          - { tool: compare_groups, rows: { file: dev_survey.csv }, arguments: { by: orgSize, of: sentiment } }
      - user: "topic 6 is noise, drop it"
        means:
          - { tool: label_topics, rows: { file: dev_survey.csv }, arguments: { remove: [6] } }
      - user: "write this up as markdown"
        means:
          - { tool: write_report, rows: { file: dev_survey.csv }, arguments: { out: { has: .md } } }
  - name: "drilling conference online"
    turns:
      - user: "debrief in an hour. themes in conference feedback.csv"
        means:
          - { tool: find_topics, rows: { file: conference feedback.csv } }
      - user: "what did the online attendees say"
        means:
          - { tool: find_topics, rows: { file: conference feedback.csv, where: [Attended As=Online] } }
      - user: "how does that compare to in person?"
        means:
          - { tool: compare_groups, rows: { file: conference feedback.csv }, arguments: { by: Attended As } }
      - user: "which lot were happier"
        means:
          - {
              tool: compare_groups,
              rows: { file: conference feedback.csv },
              arguments: { by: Attended As, of: sentiment },
            }
      - user: "show me negative comments from the Security track"
        means:
          - { tool: read_rows, rows: { file: conference feedback.csv, where: [Track=Security, sentiment=negative] } }
      - user: "just students"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [Track=Security, sentiment=negative, Ticket Type=Student] },
            }
      - user: "how many people mention the sound quality?"
        means:
          - {
              tool: search_texts,
              rows: { file: conference feedback.csv },
              arguments: { query: { has: sound }, all: true },
            }
      - user: "and queues?"
        means:
          - {
              tool: search_texts,
              rows: { file: conference feedback.csv },
              arguments: { query: { has: queue }, all: true },
            }
      - user: "split by track"
        means:
          - { tool: read_rows, rows: { file: conference feedback.csv, found: true }, arguments: { group_by: [Track] } }
      - user: "which comments have suggestions for next time"
        means:
          - { tool: read_rows, rows: { file: conference feedback.csv, where: [feedback_kinds=request] } }
          - { tool: find_topics, rows: { file: conference feedback.csv, where: [feedback_kinds=request] } }
      - user: "give me a report on just the sponsors"
        means:
          - {
              tool: write_report,
              rows: { file: conference feedback.csv, where: [Ticket Type=Sponsor] },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: "and put it all in a report too, docx"
        means:
          - { tool: write_report, rows: { file: conference feedback.csv }, arguments: { out: { has: .docx } } }
  - name: "drilling airline long haul"
    turns:
      - user: "what are flyers saying in airline_reviews.csv"
        means:
          - { tool: find_topics, rows: { file: airline_reviews.csv } }
      - user: "is any of it getting worse"
        means:
          - { tool: compare_groups, rows: { file: airline_reviews.csv } }
      - user: "biggest complaints on long-haul"
        means:
          - {
              tool: find_topics,
              rows: { file: airline_reviews.csv, where: [route_type=Long-haul, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: airline_reviews.csv, where: [route_type=Long-haul, sentiment=negative] },
            }
      - user: "only economy"
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: airline_reviews.csv,
                  where: [route_type=Long-haul, feedback_kinds=problem, cabin_class=Economy],
                },
            }
          - {
              tool: find_topics,
              rows:
                { file: airline_reviews.csv, where: [route_type=Long-haul, sentiment=negative, cabin_class=Economy] },
            }
      - user: "how many reviews mention lost luggage?"
        means:
          - {
              tool: search_texts,
              rows: { file: airline_reviews.csv },
              arguments: { query: { has: luggage }, all: true },
            }
      - user: "is that more at Gatwick than Heathrow?"
        means:
          - { tool: compare_groups, rows: { file: airline_reviews.csv, found: true }, arguments: { by: dep_airport } }
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv, found: true },
              arguments: { group_by: [dep_airport] },
            }
          - {
              tool: compare_groups,
              rows: { file: airline_reviews.csv, where: [dep_airport=LGW - Gatwick|LHR - Heathrow], found: true },
              arguments: { by: dep_airport },
            }
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv, where: [dep_airport=LGW - Gatwick|LHR - Heathrow], found: true },
              arguments: { group_by: [dep_airport] },
            }
      - user: "and legroom?"
        means:
          - {
              tool: search_texts,
              rows: { file: airline_reviews.csv },
              arguments: { query: { has: legroom }, all: true },
            }
      - user: "is that going up?"
        means:
          - { tool: compare_groups, rows: { file: airline_reviews.csv, found: true } }
      - user: "show me the worst ones"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv, found: true },
              arguments: { sort: { any_of: [[overall_score], [sentiment_score]] } },
            }
      - user: "are Gold members less happy than the rest"
        means:
          - { tool: compare_groups, rows: { file: airline_reviews.csv }, arguments: { by: ff_tier, of: sentiment } }
      - user: "what do people scoring 3 or under talk about compared to the rest?"
        means:
          - { tool: compare_groups, rows: { file: airline_reviews.csv }, arguments: { by: overall_score } }
      - user: "merge topics 0 and 3, they're both cabin crew"
        means:
          - {
              tool: label_topics,
              rows: { file: airline_reviews.csv },
              arguments: { merge: { any_of: [[0+3], [3+0]] } },
            }
      - user: "write this up for Monday"
        means:
          - { tool: write_report, rows: { file: airline_reviews.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "drilling airline families"
    turns:
      - user: "main topics in airline_reviews.csv"
        means:
          - { tool: find_topics, rows: { file: airline_reviews.csv } }
      - user: "do Business and First care about different things?"
        means:
          - {
              tool: compare_groups,
              rows: { file: airline_reviews.csv, where: [cabin_class=Business|First] },
              arguments: { by: cabin_class },
            }
      - user: "and airports?"
        means:
          - { tool: compare_groups, rows: { file: airline_reviews.csv }, arguments: { by: dep_airport } }
      - user: "which has the unhappiest passengers"
        means:
          - { tool: compare_groups, rows: { file: airline_reviews.csv }, arguments: { by: dep_airport, of: sentiment } }
      - user: "what do people say about the lounge"
        means:
          - {
              tool: search_texts,
              rows: { file: airline_reviews.csv },
              arguments: { query: { has: lounge }, all: { any_of: [true, null] } },
            }
      - user: "just the negative ones"
        means:
          - { tool: read_rows, rows: { file: airline_reviews.csv, where: [sentiment=negative], found: true } }
      - user: "from Manchester"
        means:
          - {
              tool: read_rows,
              rows:
                { file: airline_reviews.csv, where: [sentiment=negative, dep_airport=MAN - Manchester], found: true },
            }
      - user: "put those in lounge.xlsx"
        means:
          - {
              tool: read_rows,
              rows:
                { file: airline_reviews.csv, where: [sentiment=negative, dep_airport=MAN - Manchester], found: true },
              arguments: { out: { has: lounge.xlsx }, limit: { any_of: [0, null] } },
            }
      - user: "what would people like us to add?"
        means:
          - { tool: find_topics, rows: { file: airline_reviews.csv, where: [feedback_kinds=request] } }
      - user: "how many domestic flights were delayed over 60 minutes"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv, where: [route_type=Domestic, dep_delay_mins>60] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many mention vegetarian meals"
        means:
          - {
              tool: search_texts,
              rows: { file: airline_reviews.csv },
              arguments: { query: { has: vegetarian }, all: true },
            }
      - user: "a report on only Edinburgh, html"
        means:
          - {
              tool: write_report,
              rows: { file: airline_reviews.csv, where: [dep_airport=EDI - Edinburgh] },
              arguments: { out: { has: .html } },
            }
  - name: "drilling museum members"
    turns:
      - user: "what do visitors write in museum visitor book.csv?"
        means:
          - { tool: find_topics, rows: { file: museum visitor book.csv } }
      - user: "how do they feel on the whole"
        means:
          - { tool: detect_sentiment, rows: { file: museum visitor book.csv } }
      - user: "what do annual members say"
        means:
          - { tool: find_topics, rows: { file: museum visitor book.csv, where: [Ticket=Annual member] } }
      - user: "how does that compare to school groups"
        means:
          - {
              tool: compare_groups,
              rows: { file: museum visitor book.csv, where: [Ticket=Annual member|School group] },
              arguments: { by: Ticket },
            }
      - user: "and age bands?"
        means:
          - { tool: compare_groups, rows: { file: museum visitor book.csv }, arguments: { by: Age band } }
      - user: "a few quotes about the cafe please"
        means:
          - {
              tool: search_texts,
              rows: { file: museum visitor book.csv },
              arguments: { query: { has: cafe }, all: { any_of: [true, null] } },
            }
      - user: "any bad ones?"
        means:
          - { tool: read_rows, rows: { file: museum visitor book.csv, where: [sentiment=negative], found: true } }
      - user: "how many people mention the lifts?"
        means:
          - {
              tool: search_texts,
              rows: { file: museum visitor book.csv },
              arguments: { query: { has: lift }, all: true },
            }
      - user: "has that gone up lately"
        means:
          - { tool: compare_groups, rows: { file: museum visitor book.csv, found: true } }
      - user: "and signage?"
        means:
          - {
              tool: search_texts,
              rows: { file: museum visitor book.csv },
              arguments: { query: { has: sign }, all: true },
            }
      - user: "what are visitors asking us for"
        means:
          - { tool: find_topics, rows: { file: museum visitor book.csv, where: [feedback_kinds=request] } }
      - user: "Topic 3 should be called Family activities, the trustees won't get it otherwise"
        means:
          - {
              tool: label_topics,
              rows: { file: museum visitor book.csv },
              arguments: { labels: [3=Family activities] },
            }
      - user: "put it all in a report for the trustees"
        means:
          - {
              tool: write_report,
              rows: { file: museum visitor book.csv },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "drilling games switch"
    turns:
      - user: "what r players saying in game-reviews.csv"
        means:
          - { tool: find_topics, rows: { file: game-reviews.csv } }
      - user: "top problems in Hollow Harbour"
        means:
          - {
              tool: find_topics,
              rows: { file: game-reviews.csv, where: [gameTitle=Hollow Harbour, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: game-reviews.csv, where: [gameTitle=Hollow Harbour, sentiment=negative] },
            }
      - user: "just on switch"
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: game-reviews.csv,
                  where: [gameTitle=Hollow Harbour, feedback_kinds=problem, platform=Nintendo Switch],
                },
            }
          - {
              tool: find_topics,
              rows:
                {
                  file: game-reviews.csv,
                  where: [gameTitle=Hollow Harbour, sentiment=negative, platform=Nintendo Switch],
                },
            }
      - user: "no i meant everything except switch"
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: game-reviews.csv,
                  where: [gameTitle=Hollow Harbour, feedback_kinds=problem, platform!=Nintendo Switch],
                },
            }
          - {
              tool: find_topics,
              rows:
                {
                  file: game-reviews.csv,
                  where: [gameTitle=Hollow Harbour, sentiment=negative, platform!=Nintendo Switch],
                },
            }
      - user: "how many mention microtransactions"
        means:
          - {
              tool: search_texts,
              rows: { file: game-reviews.csv },
              arguments: { query: { has: microtransaction }, all: true },
            }
      - user: "is that going up"
        means:
          - { tool: compare_groups, rows: { file: game-reviews.csv, found: true } }
      - user: "and cheaters?"
        means:
          - { tool: search_texts, rows: { file: game-reviews.csv }, arguments: { query: { has: cheat }, all: true } }
      - user: "is that more on PC than PS5"
        means:
          - { tool: compare_groups, rows: { file: game-reviews.csv, found: true }, arguments: { by: platform } }
          - { tool: read_rows, rows: { file: game-reviews.csv, found: true }, arguments: { group_by: [platform] } }
          - {
              tool: compare_groups,
              rows: { file: game-reviews.csv, where: [platform=PC (Steam)|PS5], found: true },
              arguments: { by: platform },
            }
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: [platform=PC (Steam)|PS5], found: true },
              arguments: { group_by: [platform] },
            }
      - user: "are APAC players less happy than the rest"
        means:
          - { tool: compare_groups, rows: { file: game-reviews.csv }, arguments: { by: storeRegion, of: sentiment } }
      - user: "what features are players asking for"
        means:
          - { tool: find_topics, rows: { file: game-reviews.csv, where: [feedback_kinds=request] } }
      - user: "which topics pull the user score down"
        means:
          - { tool: compare_groups, rows: { file: game-reviews.csv }, arguments: { by: userScore } }
      - user: "write this up, html"
        means:
          - { tool: write_report, rows: { file: game-reviews.csv }, arguments: { out: { has: .html } } }
  - name: "drilling games refunds"
    turns:
      - user: "game-reviews.csv themes please"
        means:
          - { tool: find_topics, rows: { file: game-reviews.csv } }
      - user: "show me the refunded ones in topic 2"
        means:
          - { tool: read_rows, rows: { file: game-reviews.csv, where: [wasRefunded=true, topic=2] } }
      - user: "which games are those for?"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: [wasRefunded=true, topic=2] },
              arguments: { group_by: [gameTitle] },
            }
      - user: "ok so topic 2 is crashes. rename it Crashes"
        means:
          - { tool: label_topics, rows: { file: game-reviews.csv }, arguments: { labels: [2=Crashes] } }
      - user: "what do Starfall Tactics players talk about"
        means:
          - { tool: find_topics, rows: { file: game-reviews.csv, where: [gameTitle=Starfall Tactics] } }
      - user: "how does that compare to Turbo Kart League?"
        means:
          - {
              tool: compare_groups,
              rows: { file: game-reviews.csv, where: [gameTitle=Starfall Tactics|Turbo Kart League] },
              arguments: { by: gameTitle },
            }
      - user: "and platforms?"
        means:
          - { tool: compare_groups, rows: { file: game-reviews.csv }, arguments: { by: platform } }
      - user: "which one has the saltier players"
        means:
          - { tool: compare_groups, rows: { file: game-reviews.csv }, arguments: { by: platform, of: sentiment } }
      - user: "how many reviews talk about save files"
        means:
          - { tool: search_texts, rows: { file: game-reviews.csv }, arguments: { query: { has: save }, all: true } }
      - user: "worst ten"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, found: true },
              arguments: { sort: { any_of: [[userScore], [sentiment_score]] }, limit: 10 },
            }
      - user: "make a report on those"
        means:
          - {
              tool: write_report,
              rows: { file: game-reviews.csv, found: true },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: "are any reviews copy-pasted duplicates?"
        means:
          - { tool: find_duplicates, rows: { file: game-reviews.csv } }
      - user: "now a report on everything for the studio head"
        means:
          - { tool: write_report, rows: { file: game-reviews.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "drilling social tiktok"
    turns:
      - user: "what are the posts in social_posts_export.csv about"
        means:
          - { tool: find_topics, rows: { file: social_posts_export.csv } }
      - user: "what about on TikTok"
        means:
          - { tool: find_topics, rows: { file: social_posts_export.csv, where: [Network=TikTok] } }
      - user: "how does that compare to LinkedIn?"
        means:
          - {
              tool: compare_groups,
              rows: { file: social_posts_export.csv, where: [Network=TikTok|LinkedIn] },
              arguments: { by: Network },
            }
      - user: "and campaigns?"
        means:
          - { tool: compare_groups, rows: { file: social_posts_export.csv }, arguments: { by: Campaign } }
      - user: "show the paid Instagram ones"
        means:
          - { tool: read_rows, rows: { file: social_posts_export.csv, where: [Paid/Organic=Paid, Network=Instagram] } }
      - user: "how many is that"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv, where: [Paid/Organic=Paid, Network=Instagram] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many posts mention discounts?"
        means:
          - {
              tool: search_texts,
              rows: { file: social_posts_export.csv },
              arguments: { query: { has: discount }, all: true },
            }
      - user: "is that going up?"
        means:
          - { tool: compare_groups, rows: { file: social_posts_export.csv, found: true } }
      - user: "and giveaways?"
        means:
          - {
              tool: search_texts,
              rows: { file: social_posts_export.csv },
              arguments: { query: { has: giveaway }, all: true },
            }
      - user: "average likes for those"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv, found: true },
              arguments: { mean: Likes, limit: { any_of: [0, null] } },
            }
      - user: "which network is the most negative"
        means:
          - { tool: compare_groups, rows: { file: social_posts_export.csv }, arguments: { by: Network, of: sentiment } }
      - user: "topic 5 is just hashtags so remove it"
        means:
          - { tool: label_topics, rows: { file: social_posts_export.csv }, arguments: { remove: [5] } }
      - user: "write it up for the client"
        means:
          - {
              tool: write_report,
              rows: { file: social_posts_export.csv },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "drilling claims declined"
    turns:
      - user: "what are claimants saying in claims_feedback.csv"
        means:
          - { tool: find_topics, rows: { file: claims_feedback.csv } }
      - user: "and how do they feel"
        means:
          - { tool: detect_sentiment, rows: { file: claims_feedback.csv } }
      - user: "what do the declined ones talk about"
        means:
          - { tool: find_topics, rows: { file: claims_feedback.csv, where: [claim_outcome=Declined] } }
      - user: "just travel"
        means:
          - {
              tool: find_topics,
              rows: { file: claims_feedback.csv, where: [claim_outcome=Declined, policy_type=Travel] },
            }
      - user: "how many customers mention having to chase us?"
        means:
          - { tool: search_texts, rows: { file: claims_feedback.csv }, arguments: { query: { has: chas }, all: true } }
      - user: "is that more with the Outsourced Desk than Fast Track?"
        means:
          - { tool: compare_groups, rows: { file: claims_feedback.csv, found: true }, arguments: { by: handling_team } }
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv, found: true },
              arguments: { group_by: [handling_team] },
            }
          - {
              tool: compare_groups,
              rows: { file: claims_feedback.csv, where: [handling_team=Outsourced Desk|Fast Track], found: true },
              arguments: { by: handling_team },
            }
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv, where: [handling_team=Outsourced Desk|Fast Track], found: true },
              arguments: { group_by: [handling_team] },
            }
      - user: "and the excess?"
        means:
          - {
              tool: search_texts,
              rows: { file: claims_feedback.csv },
              arguments: { query: { has: excess }, all: true },
            }
      - user: "let me read them"
        means:
          - { tool: read_rows, rows: { file: claims_feedback.csv, found: true } }
      - user: "are pet customers less happy than the rest?"
        means:
          - { tool: compare_groups, rows: { file: claims_feedback.csv }, arguments: { by: policy_type, of: sentiment } }
      - user: "what do the people with nps of 6 or less say compared to the rest"
        means:
          - { tool: compare_groups, rows: { file: claims_feedback.csv }, arguments: { by: nps_0_10 } }
      - user: "report on just motor, in word"
        means:
          - {
              tool: write_report,
              rows: { file: claims_feedback.csv, where: [policy_type=Motor] },
              arguments: { out: { has: .docx } },
            }
      - user: "then write the whole thing up as well"
        means:
          - { tool: write_report, rows: { file: claims_feedback.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "drilling claims complex"
    turns:
      - user: "claims_feedback.csv: what comes up most?"
        means:
          - { tool: find_topics, rows: { file: claims_feedback.csv } }
      - user: "does home buildings differ from home contents?"
        means:
          - {
              tool: compare_groups,
              rows: { file: claims_feedback.csv, where: [policy_type=Home Buildings|Home Contents] },
              arguments: { by: policy_type },
            }
      - user: "and handling teams?"
        means:
          - { tool: compare_groups, rows: { file: claims_feedback.csv }, arguments: { by: handling_team } }
      - user: "which one has the unhappier customers?"
        means:
          - {
              tool: compare_groups,
              rows: { file: claims_feedback.csv },
              arguments: { by: handling_team, of: sentiment },
            }
      - user: "how many complex claims took more than 90 days to settle"
        means:
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv, where: [handling_team=Complex Claims, days_to_settle>90] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "show me five of them"
        means:
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv, where: [handling_team=Complex Claims, days_to_settle>90] },
              arguments: { limit: 5 },
            }
      - user: "which comments contain suggestions?"
        means:
          - { tool: read_rows, rows: { file: claims_feedback.csv, where: [feedback_kinds=request] } }
          - { tool: find_topics, rows: { file: claims_feedback.csv, where: [feedback_kinds=request] } }
      - user: "how many mention paperwork"
        means:
          - {
              tool: search_texts,
              rows: { file: claims_feedback.csv },
              arguments: { query: { has: paperwork }, all: true },
            }
      - user: "is that getting more common?"
        means:
          - { tool: compare_groups, rows: { file: claims_feedback.csv, found: true } }
      - user: "any really bad ones?"
        means:
          - { tool: read_rows, rows: { file: claims_feedback.csv, where: [sentiment=negative], found: true } }
      - user: "I've read enough of 1 and 6 to know they're the same. merge topics 1 and 6"
        means:
          - {
              tool: label_topics,
              rows: { file: claims_feedback.csv },
              arguments: { merge: { any_of: [[1+6], [6+1]] } },
            }
      - user: "put it all in a report"
        means:
          - { tool: write_report, rows: { file: claims_feedback.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "drilling broadband scotland"
    turns:
      - user: "why are people ringing us? broadband-calls.csv"
        means:
          - { tool: find_topics, rows: { file: broadband-calls.csv } }
      - user: "what's on the up"
        means:
          - { tool: compare_groups, rows: { file: broadband-calls.csv } }
      - user: "what are the Scotland calls about"
        means:
          - { tool: find_topics, rows: { file: broadband-calls.csv, where: [region=Scotland] } }
      - user: "how does that compare to Wales"
        means:
          - {
              tool: compare_groups,
              rows: { file: broadband-calls.csv, where: [region=Scotland|Wales] },
              arguments: { by: region },
            }
      - user: "and packages?"
        means:
          - { tool: compare_groups, rows: { file: broadband-calls.csv }, arguments: { by: packageName } }
      - user: "calls per month in the retentions queue"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [agentQueue=Retentions] },
              arguments: { group_by: [callDate], period: month },
            }
      - user: "just London"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [agentQueue=Retentions, region=London] },
              arguments: { group_by: [callDate], period: month },
            }
      - user: "how many calls mention the router?"
        means:
          - {
              tool: search_texts,
              rows: { file: broadband-calls.csv },
              arguments: { query: { has: router }, all: true },
            }
      - user: "and dropouts?"
        means:
          - {
              tool: search_texts,
              rows: { file: broadband-calls.csv },
              arguments: { query: { has: dropout }, all: true },
            }
      - user: "is that more on Fibre 65 than Fibre 150?"
        means:
          - { tool: compare_groups, rows: { file: broadband-calls.csv, found: true }, arguments: { by: packageName } }
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, found: true },
              arguments: { group_by: [packageName] },
            }
          - {
              tool: compare_groups,
              rows: { file: broadband-calls.csv, where: [packageName=Fibre 65|Fibre 150], found: true },
              arguments: { by: packageName },
            }
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [packageName=Fibre 65|Fibre 150], found: true },
              arguments: { group_by: [packageName] },
            }
      - user: "what do the csat 1 and 2 callers say compared to the rest"
        means:
          - { tool: compare_groups, rows: { file: broadband-calls.csv }, arguments: { by: csat } }
      - user: "write this up for the ops director"
        means:
          - { tool: write_report, rows: { file: broadband-calls.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "drilling broadband billing"
    turns:
      - user: "themes in broadband-calls.csv"
        means:
          - { tool: find_topics, rows: { file: broadband-calls.csv } }
      - user: "top complaints in the billing queue"
        means:
          - {
              tool: find_topics,
              rows: { file: broadband-calls.csv, where: [agentQueue=Billing, feedback_kinds=problem] },
            }
          - { tool: find_topics, rows: { file: broadband-calls.csv, where: [agentQueue=Billing, sentiment=negative] } }
      - user: "only the Midlands"
        means:
          - {
              tool: find_topics,
              rows: { file: broadband-calls.csv, where: [agentQueue=Billing, feedback_kinds=problem, region=Midlands] },
            }
          - {
              tool: find_topics,
              rows: { file: broadband-calls.csv, where: [agentQueue=Billing, sentiment=negative, region=Midlands] },
            }
      - user: "no, I meant everywhere except the Midlands"
        means:
          - {
              tool: find_topics,
              rows:
                { file: broadband-calls.csv, where: [agentQueue=Billing, feedback_kinds=problem, region!=Midlands] },
            }
          - {
              tool: find_topics,
              rows: { file: broadband-calls.csv, where: [agentQueue=Billing, sentiment=negative, region!=Midlands] },
            }
      - user: "are Gigabit Max customers less happy than the rest?"
        means:
          - { tool: compare_groups, rows: { file: broadband-calls.csv }, arguments: { by: packageName, of: sentiment } }
      - user: "find calls about exit fees, leave out home moves"
        means:
          - {
              tool: search_texts,
              rows: { file: broadband-calls.csv, where: [agentQueue!=Home Moves] },
              arguments: { query: { has: exit fee }, all: { any_of: [true, null] } },
            }
      - user: "how many in total"
        means:
          - {
              tool: search_texts,
              rows: { file: broadband-calls.csv, where: [agentQueue!=Home Moves] },
              arguments: { query: { has: exit fee }, all: true },
            }
      - user: "worst five"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [agentQueue!=Home Moves], found: true },
              arguments: { sort: { any_of: [[csat], [sentiment_score]] }, limit: 5 },
            }
      - user: "average csat by region"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv },
              arguments: { group_by: [region], mean: csat, sort: { any_of: [null, [mean], [mean desc]] } },
            }
      - user: "how many people mention a price increase?"
        means:
          - { tool: search_texts, rows: { file: broadband-calls.csv }, arguments: { query: { has: price }, all: true } }
      - user: "is that going up?"
        means:
          - { tool: compare_groups, rows: { file: broadband-calls.csv, found: true } }
      - user: "one page report on just tech support"
        means:
          - {
              tool: write_report,
              rows: { file: broadband-calls.csv, where: [agentQueue=Tech Support] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "drilling dental nervous"
    turns:
      - user: "practice meeting at lunch, what are patients saying in dental survey.csv"
        means:
          - { tool: find_topics, rows: { file: dental survey.csv } }
      - user: "what do NHS patients bring up"
        means:
          - { tool: find_topics, rows: { file: dental survey.csv, where: [Patient type=NHS] } }
      - user: "how does that compare to private?"
        means:
          - {
              tool: compare_groups,
              rows: { file: dental survey.csv, where: [Patient type=NHS|Private] },
              arguments: { by: Patient type },
            }
      - user: "and surgeries?"
        means:
          - {
              tool: compare_groups,
              rows: { file: dental survey.csv },
              arguments: { by: "Which surgery did you visit?" },
            }
      - user: "which one has the unhappier patients"
        means:
          - {
              tool: compare_groups,
              rows: { file: dental survey.csv },
              arguments: { by: "Which surgery did you visit?", of: sentiment },
            }
      - user: "show me the negative root canal ones"
        means:
          - {
              tool: read_rows,
              rows: { file: dental survey.csv, where: [Treatment received=Root canal, sentiment=negative] },
            }
      - user: "just Mill Lane"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: dental survey.csv,
                  where: [Treatment received=Root canal, sentiment=negative, "Which surgery did you visit?=Mill Lane"],
                },
            }
      - user: "how many mention parking?"
        means:
          - { tool: search_texts, rows: { file: dental survey.csv }, arguments: { query: { has: parking }, all: true } }
      - user: "and cancelled appointments?"
        means:
          - { tool: search_texts, rows: { file: dental survey.csv }, arguments: { query: { has: cancel }, all: true } }
      - user: "is that going up?"
        means:
          - { tool: compare_groups, rows: { file: dental survey.csv, found: true } }
      - user: "what do patients praise"
        means:
          - { tool: find_topics, rows: { file: dental survey.csv, where: [feedback_kinds=praise] } }
          - { tool: find_topics, rows: { file: dental survey.csv, where: [sentiment=positive] } }
      - user: "write this up as a word document"
        means:
          - { tool: write_report, rows: { file: dental survey.csv }, arguments: { out: { has: .docx } } }
  - name: "drilling donors lapsed"
    turns:
      - user: "what are supporters telling us in donor_survey.csv"
        means:
          - { tool: find_topics, rows: { file: donor_survey.csv } }
      - user: "overall sentiment?"
        means:
          - { tool: detect_sentiment, rows: { file: donor_survey.csv } }
      - user: "what are the lapsed ones unhappy about"
        means:
          - { tool: find_topics, rows: { file: donor_survey.csv, where: [Donor Type=Lapsed, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: donor_survey.csv, where: [Donor Type=Lapsed, sentiment=negative] } }
      - user: "just door to door"
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: donor_survey.csv,
                  where: [Donor Type=Lapsed, feedback_kinds=problem, acq_channel=Door to door],
                },
            }
          - {
              tool: find_topics,
              rows:
                { file: donor_survey.csv, where: [Donor Type=Lapsed, sentiment=negative, acq_channel=Door to door] },
            }
      - user: "how many people mention admin costs?"
        means:
          - { tool: search_texts, rows: { file: donor_survey.csv }, arguments: { query: { has: admin }, all: true } }
      - user: "split that by donor type"
        means:
          - { tool: read_rows, rows: { file: donor_survey.csv, found: true }, arguments: { group_by: [Donor Type] } }
      - user: "and too many letters?"
        means:
          - { tool: search_texts, rows: { file: donor_survey.csv }, arguments: { query: { has: letter }, all: true } }
      - user: "let me read those"
        means:
          - { tool: read_rows, rows: { file: donor_survey.csv, found: true } }
      - user: "are Clean Water donors happier than the rest"
        means:
          - { tool: compare_groups, rows: { file: donor_survey.csv }, arguments: { by: Appeal, of: sentiment } }
      - user: "show me topic 5 from regular givers"
        means:
          - { tool: read_rows, rows: { file: donor_survey.csv, where: [topic=5, Donor Type=Regular giver] } }
      - user: "lovely stuff. rename topic 5 to Thank-you notes"
        means:
          - { tool: label_topics, rows: { file: donor_survey.csv }, arguments: { labels: [5=Thank-you notes] } }
      - user: "what are donors asking for"
        means:
          - { tool: find_topics, rows: { file: donor_survey.csv, where: [feedback_kinds=request] } }
      - user: "put it all in a report for the trustees"
        means:
          - { tool: write_report, rows: { file: donor_survey.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "drilling vendors west end"
    turns:
      - user: "what do vendors say about us in property_sales.csv"
        means:
          - { tool: find_topics, rows: { file: property_sales.csv } }
      - user: "what's going on at West End"
        means:
          - { tool: find_topics, rows: { file: property_sales.csv, where: [Branch=West End] } }
      - user: "how does that compare to Old Town?"
        means:
          - {
              tool: compare_groups,
              rows: { file: property_sales.csv, where: [Branch=West End|Old Town] },
              arguments: { by: Branch },
            }
      - user: "and property types?"
        means:
          - { tool: compare_groups, rows: { file: property_sales.csv }, arguments: { by: Property Type } }
      - user: "how many withdrawn listings were on the market over 100 days"
        means:
          - {
              tool: read_rows,
              rows: { file: property_sales.csv, where: [Sale Stage=Withdrawn, Days on Market>100] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "let me read them"
        means:
          - { tool: read_rows, rows: { file: property_sales.csv, where: [Sale Stage=Withdrawn, Days on Market>100] } }
      - user: "how many vendors mention the photos?"
        means:
          - { tool: search_texts, rows: { file: property_sales.csv }, arguments: { query: { has: photo }, all: true } }
      - user: "any bad ones"
        means:
          - { tool: read_rows, rows: { file: property_sales.csv, where: [sentiment=negative], found: true } }
      - user: "how many talk about commission"
        means:
          - {
              tool: search_texts,
              rows: { file: property_sales.csv },
              arguments: { query: { has: commission }, all: true },
            }
      - user: "is that more at Harbour Quarter than Mill Village?"
        means:
          - { tool: compare_groups, rows: { file: property_sales.csv, found: true }, arguments: { by: Branch } }
          - { tool: read_rows, rows: { file: property_sales.csv, found: true }, arguments: { group_by: [Branch] } }
          - {
              tool: compare_groups,
              rows: { file: property_sales.csv, where: [Branch=Harbour Quarter|Mill Village], found: true },
              arguments: { by: Branch },
            }
          - {
              tool: read_rows,
              rows: { file: property_sales.csv, where: [Branch=Harbour Quarter|Mill Village], found: true },
              arguments: { group_by: [Branch] },
            }
      - user: "which branch has the unhappiest vendors"
        means:
          - { tool: compare_groups, rows: { file: property_sales.csv }, arguments: { by: Branch, of: sentiment } }
      - user: "a report on just the bungalows"
        means:
          - {
              tool: write_report,
              rows: { file: property_sales.csv, where: [Property Type=Bungalow] },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: "and write up the lot for the partners"
        means:
          - { tool: write_report, rows: { file: property_sales.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "drilling diners boathouse"
    turns:
      - user: "I've got the head chefs in at 4. what are guests saying in diner cards.csv?"
        means:
          - { tool: find_topics, rows: { file: diner cards.csv } }
      - user: "which venue has the worst food score"
        means:
          - {
              tool: read_rows,
              rows: { file: diner cards.csv },
              arguments: { group_by: [venue], mean: foodScore, sort: { any_of: [null, [mean], [mean desc]] } },
            }
      - user: "top complaints at the Boathouse"
        means:
          - { tool: find_topics, rows: { file: diner cards.csv, where: [venue=The Boathouse, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: diner cards.csv, where: [venue=The Boathouse, sentiment=negative] } }
      - user: "same for Rooftop Terrace"
        means:
          - {
              tool: find_topics,
              rows: { file: diner cards.csv, where: [venue=Rooftop Terrace, feedback_kinds=problem] },
            }
          - { tool: find_topics, rows: { file: diner cards.csv, where: [venue=Rooftop Terrace, sentiment=negative] } }
      - user: "how many people mention cold food?"
        means:
          - { tool: search_texts, rows: { file: diner cards.csv }, arguments: { query: { has: cold }, all: true } }
      - user: "is that more at breakfast than Sunday roast?"
        means:
          - { tool: compare_groups, rows: { file: diner cards.csv, found: true }, arguments: { by: sitting } }
          - { tool: read_rows, rows: { file: diner cards.csv, found: true }, arguments: { group_by: [sitting] } }
          - {
              tool: compare_groups,
              rows: { file: diner cards.csv, where: [sitting=Breakfast|Sunday roast], found: true },
              arguments: { by: sitting },
            }
          - {
              tool: read_rows,
              rows: { file: diner cards.csv, where: [sitting=Breakfast|Sunday roast], found: true },
              arguments: { group_by: [sitting] },
            }
      - user: "and the service charge?"
        means:
          - {
              tool: search_texts,
              rows: { file: diner cards.csv },
              arguments: { query: { has: service charge }, all: true },
            }
      - user: "worst five"
        means:
          - {
              tool: read_rows,
              rows: { file: diner cards.csv, found: true },
              arguments: { sort: { any_of: [[foodScore], [sentiment_score]] }, limit: 5 },
            }
      - user: "what do guests actually like"
        means:
          - { tool: find_topics, rows: { file: diner cards.csv, where: [feedback_kinds=praise] } }
          - { tool: find_topics, rows: { file: diner cards.csv, where: [sentiment=positive] } }
      - user: "show me the vegan ones in topic 3"
        means:
          - { tool: read_rows, rows: { file: diner cards.csv, where: [dietaryReq=Vegan, topic=3] } }
      - user: "3 and 7 are both menu choice, fold 7 into 3"
        means:
          - { tool: label_topics, rows: { file: diner cards.csv }, arguments: { merge: { any_of: [[3+7], [7+3]] } } }
      - user: "write this up for the chefs"
        means:
          - { tool: write_report, rows: { file: diner cards.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "drilling diners walk-ins"
    turns:
      - user: "diner cards.csv what are the main themes"
        means:
          - { tool: find_topics, rows: { file: diner cards.csv } }
      - user: "do walk-ins say different things from telephone bookings"
        means:
          - {
              tool: compare_groups,
              rows: { file: diner cards.csv, where: [bookedVia=Walk-in|Telephone] },
              arguments: { by: bookedVia },
            }
      - user: "and venues?"
        means:
          - { tool: compare_groups, rows: { file: diner cards.csv }, arguments: { by: venue } }
      - user: "which one has the unhappier guests"
        means:
          - { tool: compare_groups, rows: { file: diner cards.csv }, arguments: { by: venue, of: sentiment } }
      - user: "how many parties of 8 or more at evening dinner"
        means:
          - {
              tool: read_rows,
              rows: { file: diner cards.csv, where: [partySize>=8, sitting=Evening dinner] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what do they talk about"
        means:
          - { tool: find_topics, rows: { file: diner cards.csv, where: [partySize>=8, sitting=Evening dinner] } }
      - user: "which comments have suggestions"
        means:
          - { tool: read_rows, rows: { file: diner cards.csv, where: [feedback_kinds=request] } }
          - { tool: find_topics, rows: { file: diner cards.csv, where: [feedback_kinds=request] } }
      - user: "what do people say about the music"
        means:
          - {
              tool: search_texts,
              rows: { file: diner cards.csv },
              arguments: { query: { has: music }, all: { any_of: [true, null] } },
            }
      - user: "just the negative ones"
        means:
          - { tool: read_rows, rows: { file: diner cards.csv, where: [sentiment=negative], found: true } }
      - user: "how many is that?"
        means:
          - {
              tool: read_rows,
              rows: { file: diner cards.csv, where: [sentiment=negative], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "is anything getting worse lately"
        means:
          - { tool: compare_groups, rows: { file: diner cards.csv } }
      - user: "report on just Market Square Bistro, word"
        means:
          - {
              tool: write_report,
              rows: { file: diner cards.csv, where: [venue=Market Square Bistro] },
              arguments: { out: { has: .docx } },
            }
  - name: "drilling pharmacy lockers"
    turns:
      - user: "what are patients saying in RX_COLLECTIONS.csv"
        means:
          - { tool: find_topics, rows: { file: RX_COLLECTIONS.csv } }
      - user: "what about the locker users"
        means:
          - { tool: find_topics, rows: { file: RX_COLLECTIONS.csv, where: [FULFIL_METHOD=24h locker] } }
      - user: "how does that compare to home delivery"
        means:
          - {
              tool: compare_groups,
              rows: { file: RX_COLLECTIONS.csv, where: [FULFIL_METHOD=24h locker|Home delivery] },
              arguments: { by: FULFIL_METHOD },
            }
      - user: "and sites?"
        means:
          - { tool: compare_groups, rows: { file: RX_COLLECTIONS.csv }, arguments: { by: SITE } }
      - user: "how many out of stock antibiotics were there"
        means:
          - {
              tool: read_rows,
              rows: { file: RX_COLLECTIONS.csv, where: [STOCK_STATE=Out of stock, DRUG_CLASS=Antibiotics] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "by month"
        means:
          - {
              tool: read_rows,
              rows: { file: RX_COLLECTIONS.csv, where: [STOCK_STATE=Out of stock, DRUG_CLASS=Antibiotics] },
              arguments: { group_by: [DISP_DT], period: month },
            }
      - user: "how many patients mention privacy?"
        means:
          - {
              tool: search_texts,
              rows: { file: RX_COLLECTIONS.csv },
              arguments: { query: { has: privacy }, all: true },
            }
      - user: "is that going up?"
        means:
          - { tool: compare_groups, rows: { file: RX_COLLECTIONS.csv, found: true } }
      - user: "and text reminders?"
        means:
          - {
              tool: search_texts,
              rows: { file: RX_COLLECTIONS.csv },
              arguments: { query: { has: reminder }, all: true },
            }
      - user: "let me read them"
        means:
          - { tool: read_rows, rows: { file: RX_COLLECTIONS.csv, found: true } }
      - user: "are the 65+ less happy than the rest?"
        means:
          - { tool: compare_groups, rows: { file: RX_COLLECTIONS.csv }, arguments: { by: PT_AGE_GRP, of: sentiment } }
      - user: "remove topic 4. it's just people saying none"
        means:
          - { tool: label_topics, rows: { file: RX_COLLECTIONS.csv }, arguments: { remove: [4] } }
      - user: "put it all in a report for the superintendent"
        means:
          - { tool: write_report, rows: { file: RX_COLLECTIONS.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "drilling taxis airport"
    turns:
      - user: "what are passengers saying in taxi-trips.csv?"
        means:
          - { tool: find_topics, rows: { file: taxi-trips.csv } }
      - user: "how do they feel about it all"
        means:
          - { tool: detect_sentiment, rows: { file: taxi-trips.csv } }
      - user: "what goes wrong on airport pickups"
        means:
          - {
              tool: find_topics,
              rows: { file: taxi-trips.csv, where: [pickup_zone=Intl Airport, feedback_kinds=problem] },
            }
          - { tool: find_topics, rows: { file: taxi-trips.csv, where: [pickup_zone=Intl Airport, sentiment=negative] } }
      - user: "just overnight"
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: taxi-trips.csv,
                  where: [pickup_zone=Intl Airport, feedback_kinds=problem, shift=Overnight (21-05)],
                },
            }
          - {
              tool: find_topics,
              rows:
                {
                  file: taxi-trips.csv,
                  where: [pickup_zone=Intl Airport, sentiment=negative, shift=Overnight (21-05)],
                },
            }
      - user: "no, I meant every shift except overnight"
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: taxi-trips.csv,
                  where: [pickup_zone=Intl Airport, feedback_kinds=problem, shift!=Overnight (21-05)],
                },
            }
          - {
              tool: find_topics,
              rows:
                {
                  file: taxi-trips.csv,
                  where: [pickup_zone=Intl Airport, sentiment=negative, shift!=Overnight (21-05)],
                },
            }
      - user: "how many people mention speeding?"
        means:
          - { tool: search_texts, rows: { file: taxi-trips.csv }, arguments: { query: { has: speeding }, all: true } }
      - user: "and overcharging?"
        means:
          - { tool: search_texts, rows: { file: taxi-trips.csv }, arguments: { query: { has: overcharg }, all: true } }
      - user: "is that more with cash than contactless?"
        means:
          - { tool: compare_groups, rows: { file: taxi-trips.csv, found: true }, arguments: { by: payment_type } }
          - { tool: read_rows, rows: { file: taxi-trips.csv, found: true }, arguments: { group_by: [payment_type] } }
          - {
              tool: compare_groups,
              rows: { file: taxi-trips.csv, where: [payment_type=Cash|Contactless card], found: true },
              arguments: { by: payment_type },
            }
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv, where: [payment_type=Cash|Contactless card], found: true },
              arguments: { group_by: [payment_type] },
            }
      - user: "what do the 1 and 2 star passengers say compared to the rest"
        means:
          - { tool: compare_groups, rows: { file: taxi-trips.csv }, arguments: { by: passenger_stars } }
      - user: "show me the wheelchair accessible ones"
        means:
          - { tool: read_rows, rows: { file: taxi-trips.csv, where: [car_class=Wheelchair accessible] } }
      - user: "write a report on those"
        means:
          - {
              tool: write_report,
              rows: { file: taxi-trips.csv, where: [car_class=Wheelchair accessible] },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: "what are people asking for"
        means:
          - { tool: find_topics, rows: { file: taxi-trips.csv, where: [feedback_kinds=request] } }
      - user: "and now write it all up in word"
        means:
          - { tool: write_report, rows: { file: taxi-trips.csv }, arguments: { out: { has: .docx } } }
  - name: "drilling taxis executive"
    turns:
      - user: "taxi-trips.csv, give me the topics"
        means:
          - { tool: find_topics, rows: { file: taxi-trips.csv } }
      - user: "are executive and standard saloon riders on about different things?"
        means:
          - {
              tool: compare_groups,
              rows: { file: taxi-trips.csv, where: [car_class=Executive|Standard saloon] },
              arguments: { by: car_class },
            }
      - user: "and pickup zones?"
        means:
          - { tool: compare_groups, rows: { file: taxi-trips.csv }, arguments: { by: pickup_zone } }
      - user: "which one has the unhappier riders"
        means:
          - { tool: compare_groups, rows: { file: taxi-trips.csv }, arguments: { by: pickup_zone, of: sentiment } }
      - user: "how many 1 star trips from the railway station since July 2026"
        means:
          - {
              tool: read_rows,
              rows:
                { file: taxi-trips.csv, where: [passenger_stars=1, pickup_zone=Railway Station, trip_date>=2026-07] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "not the station, city centre"
        means:
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv, where: [passenger_stars=1, pickup_zone=City Centre, trip_date>=2026-07] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "which notes have suggestions for us?"
        means:
          - { tool: read_rows, rows: { file: taxi-trips.csv, where: [feedback_kinds=request] } }
          - { tool: find_topics, rows: { file: taxi-trips.csv, where: [feedback_kinds=request] } }
      - user: "how many mention the smell of smoke"
        means:
          - { tool: search_texts, rows: { file: taxi-trips.csv }, arguments: { query: { has: smoke }, all: true } }
      - user: "is that going up"
        means:
          - { tool: compare_groups, rows: { file: taxi-trips.csv, found: true } }
      - user: "give me the worst five"
        means:
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv, found: true },
              arguments: { sort: { any_of: [[passenger_stars], [sentiment_score]] }, limit: 5 },
            }
      - user: "topic 2 should be Late pickups, the name it has makes no sense"
        means:
          - { tool: label_topics, rows: { file: taxi-trips.csv }, arguments: { labels: [2=Late pickups] } }
      - user: "write this up"
        means:
          - { tool: write_report, rows: { file: taxi-trips.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "drilling furniture sofas"
    turns:
      - user: "what are customers saying in furniture orders.csv"
        means:
          - { tool: find_topics, rows: { file: furniture orders.csv } }
      - user: "what's getting worse"
        means:
          - { tool: compare_groups, rows: { file: furniture orders.csv } }
      - user: "what do wardrobe buyers complain about"
        means:
          - {
              tool: find_topics,
              rows: { file: furniture orders.csv, where: [Product Line=Wardrobes, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: furniture orders.csv, where: [Product Line=Wardrobes, sentiment=negative] },
            }
      - user: "only pine"
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: furniture orders.csv,
                  where: [Product Line=Wardrobes, feedback_kinds=problem, Main Material=Pine],
                },
            }
          - {
              tool: find_topics,
              rows:
                { file: furniture orders.csv, where: [Product Line=Wardrobes, sentiment=negative, Main Material=Pine] },
            }
      - user: "how many reviews mention the instructions?"
        means:
          - {
              tool: search_texts,
              rows: { file: furniture orders.csv },
              arguments: { query: { has: instruction }, all: true },
            }
      - user: "which product lines are those"
        means:
          - {
              tool: read_rows,
              rows: { file: furniture orders.csv, found: true },
              arguments: { group_by: [Product Line] },
            }
      - user: "and wobbly legs?"
        means:
          - {
              tool: search_texts,
              rows: { file: furniture orders.csv },
              arguments: { query: { has: wobbl }, all: true },
            }
      - user: "is that going up?"
        means:
          - { tool: compare_groups, rows: { file: furniture orders.csv, found: true } }
      - user: "are showroom customers happier than the rest?"
        means:
          - {
              tool: compare_groups,
              rows: { file: furniture orders.csv },
              arguments: { by: Sales Channel, of: sentiment },
            }
      - user: "show me topic 6 for the subcontractor"
        means:
          - { tool: read_rows, rows: { file: furniture orders.csv, where: [topic=6, Delivery Crew=Subcontractor] } }
      - user: "same thing as topic 1 really. merge 1 and 6"
        means:
          - {
              tool: label_topics,
              rows: { file: furniture orders.csv },
              arguments: { merge: { any_of: [[1+6], [6+1]] } },
            }
      - user: "put it all in a report I can send to the factory"
        means:
          - { tool: write_report, rows: { file: furniture orders.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "drilling jira payments"
    turns:
      - user: "what's in the backlog, theme-wise? jira_export.csv"
        means:
          - { tool: find_topics, rows: { file: jira_export.csv } }
      - user: "what is the Growth squad working on"
        means:
          - { tool: find_topics, rows: { file: jira_export.csv, where: [Squad=Growth] } }
      - user: "how does that compare to Core Platform"
        means:
          - {
              tool: compare_groups,
              rows: { file: jira_export.csv, where: [Squad=Growth|Core Platform] },
              arguments: { by: Squad },
            }
      - user: "and issue types?"
        means:
          - { tool: compare_groups, rows: { file: jira_export.csv }, arguments: { by: Issue Type } }
      - user: "how many production bugs are blocked"
        means:
          - {
              tool: read_rows,
              rows: { file: jira_export.csv, where: [Environment=Production, Issue Type=Bug, isBlocked=true] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "list them"
        means:
          - {
              tool: read_rows,
              rows: { file: jira_export.csv, where: [Environment=Production, Issue Type=Bug, isBlocked=true] },
            }
      - user: "how many tickets mention caching?"
        means:
          - { tool: search_texts, rows: { file: jira_export.csv }, arguments: { query: { has: cach }, all: true } }
      - user: "and migrations?"
        means:
          - { tool: search_texts, rows: { file: jira_export.csv }, arguments: { query: { has: migration }, all: true } }
      - user: "is that more in staging than production?"
        means:
          - { tool: compare_groups, rows: { file: jira_export.csv, found: true }, arguments: { by: Environment } }
          - { tool: read_rows, rows: { file: jira_export.csv, found: true }, arguments: { group_by: [Environment] } }
          - {
              tool: compare_groups,
              rows: { file: jira_export.csv, where: [Environment=Staging|Production], found: true },
              arguments: { by: Environment },
            }
          - {
              tool: read_rows,
              rows: { file: jira_export.csv, where: [Environment=Staging|Production], found: true },
              arguments: { group_by: [Environment] },
            }
      - user: "are there duplicate tickets"
        means:
          - { tool: find_duplicates, rows: { file: jira_export.csv } }
      - user: "a report on just Mobile Apps"
        means:
          - {
              tool: write_report,
              rows: { file: jira_export.csv, where: [Squad=Mobile Apps] },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: "and write up the whole backlog in markdown"
        means:
          - { tool: write_report, rows: { file: jira_export.csv }, arguments: { out: { has: .md } } }
