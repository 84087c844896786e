# Model-written and model-labelled: self-contained business questions about segments, with short follow-ups.
conversations:
  - name: segment questions courier feedback.csv 1
    turns:
      - user: "What should we fix first, going by courier feedback.csv?"
        means:
          - { tool: find_topics, rows: { file: courier feedback.csv, where: [feedback_kinds=problem] } }
      - user: "just Leeds"
        means:
          - {
              tool: find_topics,
              rows: { file: courier feedback.csv, where: [feedback_kinds=problem, depot=Leeds LS1] },
            }
      - user: "Is Croydon rated lower than Leeds?"
        means:
          - {
              tool: compare_groups,
              rows: { file: courier feedback.csv, where: [depot=Leeds LS1|Croydon CR4] },
              arguments: { by: driverRating, of: depot },
            }
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv, where: [depot=Leeds LS1|Croydon CR4] },
              arguments: { group_by: [depot], mean: driverRating, sort: { any_of: [$any, null] } },
            }
          - { tool: compare_groups, rows: { file: courier feedback.csv }, arguments: { by: driverRating, of: depot } }
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv },
              arguments: { group_by: [depot], mean: driverRating, sort: { any_of: [$any, null] } },
            }
      - user: "What do Same Day recipients raise that Next Day ones don't?"
        means:
          - {
              tool: compare_groups,
              rows: { file: courier feedback.csv, where: [serviceLevel=Same Day|Next Day] },
              arguments: { by: serviceLevel },
            }
          - { tool: compare_groups, rows: { file: courier feedback.csv }, arguments: { by: serviceLevel } }
      - user: "complaints only"
        means:
          - {
              tool: compare_groups,
              rows: { file: courier feedback.csv, where: [serviceLevel=Same Day|Next Day, feedback_kinds=problem] },
              arguments: { by: serviceLevel },
            }
          - {
              tool: compare_groups,
              rows: { file: courier feedback.csv, where: [feedback_kinds=problem] },
              arguments: { by: serviceLevel },
            }
      - user: "How many mention damaged boxes?"
        means:
          - {
              tool: search_texts,
              rows: { file: courier feedback.csv },
              arguments: { query: { has: damaged }, all: true },
            }
      - user: "is that worse at Croydon?"
        means:
          - { tool: compare_groups, rows: { file: courier feedback.csv, found: true }, arguments: { by: depot } }
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv, found: true },
              arguments: { group_by: [depot], sort: { any_of: [$any, null] } },
            }
      - user: "Did driver ratings drop over the year?"
        means:
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv },
              arguments: { group_by: [deliveredAt], mean: driverRating, period: { any_of: [month, quarter] } },
            }
      - user: "Three nice quotes for a slide please"
        means:
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv, where: [sentiment=positive] },
              arguments: { limit: 3 },
            }
  - name: segment questions courier feedback.csv 2
    turns:
      - user: "Average driver rating per depot in courier feedback.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv },
              arguments: { group_by: [depot], mean: driverRating },
            }
      - user: "is that gap real or just noise?"
        means:
          - { tool: compare_groups, rows: { file: courier feedback.csv }, arguments: { by: driverRating, of: depot } }
      - user: "Is Leeds improving?"
        means:
          - {
              tool: compare_groups,
              rows: { file: courier feedback.csv, where: [depot=Leeds LS1] },
              arguments: { of: sentiment },
            }
          - { tool: compare_groups, rows: { file: courier feedback.csv, where: [depot=Leeds LS1] } }
      - user: "and Croydon?"
        means:
          - {
              tool: compare_groups,
              rows: { file: courier feedback.csv, where: [depot=Croydon CR4] },
              arguments: { of: sentiment },
            }
          - { tool: compare_groups, rows: { file: courier feedback.csv, where: [depot=Croydon CR4] } }
      - user: "What share of Same Day feedback is positive?"
        means:
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv, where: [serviceLevel=Same Day, sentiment=positive] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv, where: [serviceLevel=Same Day] },
              arguments: { group_by: [sentiment] },
            }
      - user: "Were there more negative comments in July 2026 than June 2026?"
        means:
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv, where: [sentiment=negative, deliveredAt=2026-06|2026-07] },
              arguments: { group_by: [deliveredAt], period: month },
            }
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv, where: [sentiment=negative] },
              arguments: { group_by: [deliveredAt], period: month },
            }
      - user: "Give me the big picture in five bullets"
        means:
          - { tool: find_topics, rows: { file: courier feedback.csv } }
      - user: "Remove topic 4"
        means:
          - { tool: label_topics, rows: { file: courier feedback.csv }, arguments: { remove: [4] } }
      - user: "I need a document about only Leeds"
        means:
          - {
              tool: write_report,
              rows: { file: courier feedback.csv, where: [depot=Leeds LS1] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: segment questions marketplace-reviews.csv 1
    turns:
      - user: "Summarise the Beauty reviews in marketplace-reviews.csv"
        means:
          - { tool: find_topics, rows: { file: marketplace-reviews.csv, where: [Dept=Beauty] } }
      - user: "just the complaints, top 5"
        means:
          - { tool: find_topics, rows: { file: marketplace-reviews.csv, where: [Dept=Beauty, feedback_kinds=problem] } }
      - user: "Does item condition make a difference to the stars?"
        means:
          - {
              tool: compare_groups,
              rows: { file: marketplace-reviews.csv },
              arguments: { by: Stars, of: Item Condition },
            }
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv },
              arguments: { group_by: [Item Condition], mean: Stars, sort: { any_of: [$any, null] } },
            }
      - user: "Which issues have the worst star rating?"
        means:
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv },
              arguments: { group_by: [topic], mean: Stars, sort: { any_of: [[mean], [mean asc]] } },
            }
      - user: "Why are Electronics buyers giving us 1 star?"
        means:
          - { tool: find_topics, rows: { file: marketplace-reviews.csv, where: [Dept=Electronics, Stars=1] } }
      - user: "and Beauty buyers?"
        means:
          - { tool: find_topics, rows: { file: marketplace-reviews.csv, where: [Dept=Beauty, Stars=1] } }
      - user: "Plot the stars over time"
        means:
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv },
              arguments: { group_by: [Date Posted], mean: Stars, period: { any_of: [month, quarter] } },
            }
      - user: "refurbished only"
        means:
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv, where: [Item Condition=Refurbished] },
              arguments: { group_by: [Date Posted], mean: Stars, period: { any_of: [month, quarter] } },
            }
      - user: "Are Electronics shoppers harsher than Beauty shoppers?"
        means:
          - {
              tool: compare_groups,
              rows: { file: marketplace-reviews.csv, where: [Dept=Electronics|Beauty] },
              arguments: { by: Dept, of: sentiment },
            }
          - { tool: compare_groups, rows: { file: marketplace-reviews.csv }, arguments: { by: Dept, of: sentiment } }
  - name: segment questions marketplace-reviews.csv 2
    turns:
      - user: "marketplace-reviews.csv: what does each department get praised for?"
        means:
          - {
              tool: compare_groups,
              rows: { file: marketplace-reviews.csv, where: [feedback_kinds=praise] },
              arguments: { by: Dept },
            }
      - user: "and criticised for?"
        means:
          - {
              tool: compare_groups,
              rows: { file: marketplace-reviews.csv, where: [feedback_kinds=problem] },
              arguments: { by: Dept },
            }
      - user: "Count the reviews that mention counterfeits"
        means:
          - {
              tool: search_texts,
              rows: { file: marketplace-reviews.csv },
              arguments: { query: { has: counterfeit }, all: true },
            }
      - user: "they are more in Beauty?"
        means:
          - { tool: compare_groups, rows: { file: marketplace-reviews.csv, found: true }, arguments: { by: Dept } }
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv, found: true },
              arguments: { group_by: [Dept], sort: { any_of: [$any, null] } },
            }
      - user: "What changed between Q1 2026 and Q2 2026?"
        means:
          - {
              tool: compare_groups,
              rows: { file: marketplace-reviews.csv, where: [Date Posted=2026-Q1|2026-Q2] },
              arguments: { period: { any_of: [$any, null] } },
            }
      - user: "I have a supplier call at 3. What are the three biggest Electronics faults?"
        means:
          - {
              tool: find_topics,
              rows: { file: marketplace-reviews.csv, where: [Dept=Electronics, feedback_kinds=problem] },
            }
      - user: "now please get rid of topic 2"
        means:
          - {
              tool: label_topics,
              rows: { file: marketplace-reviews.csv, where: [Dept=Electronics, feedback_kinds=problem] },
              arguments: { remove: [2] },
            }
      - user: "Were there more bad reviews in March 2026 than in February 2026?"
        means:
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv, where: [sentiment=negative, Date Posted=2026-02|2026-03] },
              arguments: { group_by: [Date Posted], period: month },
            }
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv, where: [sentiment=negative] },
              arguments: { group_by: [Date Posted], period: month },
            }
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv, where: [Stars<=2, Date Posted=2026-02|2026-03] },
              arguments: { group_by: [Date Posted], period: month },
            }
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv, where: [Stars<=2] },
              arguments: { group_by: [Date Posted], period: month },
            }
      - user: "Pull five glowing quotes that marketing could use"
        means:
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv, where: [sentiment=positive] },
              arguments: { limit: 5 },
            }
  - name: segment questions BoxSubscribers.csv 1
    turns:
      - user: "In BoxSubscribers.csv, is Meal Kit scored lower than Coffee Club?"
        means:
          - {
              tool: compare_groups,
              rows: { file: BoxSubscribers.csv, where: [BOX_TYPE=Meal Kit|Coffee Club] },
              arguments: { by: NPS, of: BOX_TYPE },
            }
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv, where: [BOX_TYPE=Meal Kit|Coffee Club] },
              arguments: { group_by: [BOX_TYPE], mean: NPS, sort: { any_of: [$any, null] } },
            }
          - { tool: compare_groups, rows: { file: BoxSubscribers.csv }, arguments: { by: NPS, of: BOX_TYPE } }
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv },
              arguments: { group_by: [BOX_TYPE], mean: NPS, sort: { any_of: [$any, null] } },
            }
      - user: "What's going well that we shouldn't touch?"
        means:
          - { tool: find_topics, rows: { file: BoxSubscribers.csv, where: [feedback_kinds=praise] } }
      - user: "for Coffee Club"
        means:
          - {
              tool: find_topics,
              rows: { file: BoxSubscribers.csv, where: [feedback_kinds=praise, BOX_TYPE=Coffee Club] },
            }
      - user: "What do annual subscribers complain about that monthly ones don't?"
        means:
          - {
              tool: compare_groups,
              rows: { file: BoxSubscribers.csv, where: [BILLING_FREQ=Monthly|Annual, feedback_kinds=problem] },
              arguments: { by: BILLING_FREQ },
            }
          - {
              tool: compare_groups,
              rows: { file: BoxSubscribers.csv, where: [feedback_kinds=problem] },
              arguments: { by: BILLING_FREQ },
            }
      - user: "Has NPS slipped at all?"
        means:
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv },
              arguments: { group_by: [SURVEY_DT], mean: NPS, period: { any_of: [month, quarter] } },
            }
      - user: "by quarter"
        means:
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv },
              arguments: { group_by: [SURVEY_DT], mean: NPS, period: quarter },
            }
      - user: "Are Meal Kit people really more negative than the rest?"
        means:
          - { tool: compare_groups, rows: { file: BoxSubscribers.csv }, arguments: { by: BOX_TYPE, of: sentiment } }
      - user: "What proportion of Coffee Club comments are positive?"
        means:
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv, where: [BOX_TYPE=Coffee Club, sentiment=positive] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv, where: [BOX_TYPE=Coffee Club] },
              arguments: { group_by: [sentiment] },
            }
      - user: "and Meal Kit?"
        means:
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv, where: [BOX_TYPE=Meal Kit, sentiment=positive] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv, where: [BOX_TYPE=Meal Kit] },
              arguments: { group_by: [sentiment] },
            }
  - name: segment questions BoxSubscribers.csv 2
    turns:
      - user: "Five things to act on from BoxSubscribers.csv"
        means:
          - { tool: find_topics, rows: { file: BoxSubscribers.csv, where: [feedback_kinds=problem] } }
      - user: "drop topic 3"
        means:
          - {
              tool: label_topics,
              rows: { file: BoxSubscribers.csv, where: [feedback_kinds=problem] },
              arguments: { remove: [3] },
            }
      - user: "Does billing frequency affect NPS?"
        means:
          - { tool: compare_groups, rows: { file: BoxSubscribers.csv }, arguments: { by: NPS, of: BILLING_FREQ } }
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv },
              arguments: { group_by: [BILLING_FREQ], mean: NPS, sort: { any_of: [$any, null] } },
            }
      - user: "How many bring up skipping a delivery?"
        means:
          - { tool: search_texts, rows: { file: BoxSubscribers.csv }, arguments: { query: { has: skip }, all: true } }
      - user: "more so on Meal Kit?"
        means:
          - { tool: compare_groups, rows: { file: BoxSubscribers.csv, found: true }, arguments: { by: BOX_TYPE } }
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv, found: true },
              arguments: { group_by: [BOX_TYPE], sort: { any_of: [$any, null] } },
            }
      - user: "Sum up August 2026 in 100 words"
        means:
          - { tool: find_topics, rows: { file: BoxSubscribers.csv, where: [SURVEY_DT=2026-08] } }
      - user: "and September"
        means:
          - { tool: find_topics, rows: { file: BoxSubscribers.csv, where: [SURVEY_DT=2026-09] } }
      - user: "Is Coffee Club getting any better?"
        means:
          - {
              tool: compare_groups,
              rows: { file: BoxSubscribers.csv, where: [BOX_TYPE=Coffee Club] },
              arguments: { of: sentiment },
            }
          - { tool: compare_groups, rows: { file: BoxSubscribers.csv, where: [BOX_TYPE=Coffee Club] } }
      - user: "Put together a document covering annual subscribers only"
        means:
          - {
              tool: write_report,
              rows: { file: BoxSubscribers.csv, where: [BILLING_FREQ=Annual] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: segment questions app-reviews.csv 1
    turns:
      - user: "Did ratings fall off in app-reviews.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: app-reviews.csv },
              arguments: { group_by: [postedAt], mean: starRating, period: { any_of: [month, quarter] } },
            }
      - user: "Google Play only"
        means:
          - {
              tool: read_rows,
              rows: { file: app-reviews.csv, where: [store=Google Play] },
              arguments: { group_by: [postedAt], mean: starRating, period: { any_of: [month, quarter] } },
            }
      - user: "Are tablet users grumpier than phone users?"
        means:
          - {
              tool: compare_groups,
              rows: { file: app-reviews.csv, where: [deviceType=Phone|Tablet] },
              arguments: { by: deviceType, of: sentiment },
            }
          - { tool: compare_groups, rows: { file: app-reviews.csv }, arguments: { by: deviceType, of: sentiment } }
      - user: "How many reviews mention crashes?"
        means:
          - { tool: search_texts, rows: { file: app-reviews.csv }, arguments: { query: { has: crash }, all: true } }
      - user: "is it worse on tablets?"
        means:
          - { tool: compare_groups, rows: { file: app-reviews.csv, found: true }, arguments: { by: deviceType } }
          - {
              tool: read_rows,
              rows: { file: app-reviews.csv, found: true },
              arguments: { group_by: [deviceType], sort: { any_of: [$any, null] } },
            }
      - user: "Why do App Store users score us 1?"
        means:
          - { tool: find_topics, rows: { file: app-reviews.csv, where: [store=App Store, starRating=1] } }
      - user: "Which topics drag the rating down most?"
        means:
          - {
              tool: read_rows,
              rows: { file: app-reviews.csv },
              arguments: { group_by: [topic], mean: starRating, sort: { any_of: [[mean], [mean asc]] } },
            }
      - user: "Four happy quotes for the all-hands deck"
        means:
          - { tool: read_rows, rows: { file: app-reviews.csv, where: [sentiment=positive] }, arguments: { limit: 4 } }
      - user: "from Google Play"
        means:
          - {
              tool: read_rows,
              rows: { file: app-reviews.csv, where: [sentiment=positive, store=Google Play] },
              arguments: { limit: 4 },
            }
  - name: segment questions app-reviews.csv 2
    turns:
      - user: "mean stars by store, app-reviews.csv"
        means:
          - { tool: read_rows, rows: { file: app-reviews.csv }, arguments: { group_by: [store], mean: starRating } }
      - user: "could that just be chance?"
        means:
          - { tool: compare_groups, rows: { file: app-reviews.csv }, arguments: { by: starRating, of: store } }
      - user: "What comes up on Google Play that doesn't on the App Store?"
        means:
          - {
              tool: compare_groups,
              rows: { file: app-reviews.csv, where: [store=App Store|Google Play] },
              arguments: { by: store },
            }
          - { tool: compare_groups, rows: { file: app-reviews.csv }, arguments: { by: store } }
      - user: "If we could fix only one thing for tablet users, what should it be?"
        means:
          - { tool: find_topics, rows: { file: app-reviews.csv, where: [deviceType=Tablet, feedback_kinds=problem] } }
      - user: "and for phones"
        means:
          - { tool: find_topics, rows: { file: app-reviews.csv, where: [deviceType=Phone, feedback_kinds=problem] } }
      - user: "What's different between October 2026 and November 2026?"
        means:
          - {
              tool: compare_groups,
              rows: { file: app-reviews.csv, where: [postedAt=2026-10|2026-11] },
              arguments: { period: { any_of: [$any, null] } },
            }
      - user: "What percent of App Store reviews are negative?"
        means:
          - {
              tool: read_rows,
              rows: { file: app-reviews.csv, where: [store=App Store, sentiment=negative] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: app-reviews.csv, where: [store=App Store] },
              arguments: { group_by: [sentiment] },
            }
      - user: "Give me the gist in three sentences"
        means:
          - { tool: find_topics, rows: { file: app-reviews.csv } }
      - user: "Remove topic 5."
        means:
          - { tool: label_topics, rows: { file: app-reviews.csv }, arguments: { remove: [5] } }
  - name: segment questions housing_repairs.csv 1
    turns:
      - user: "What does each estate complain of in housing_repairs.csv?"
        means:
          - {
              tool: compare_groups,
              rows: { file: housing_repairs.csv, where: [feedback_kinds=problem] },
              arguments: { by: estate },
            }
      - user: "and each contractor?"
        means:
          - {
              tool: compare_groups,
              rows: { file: housing_repairs.csv, where: [feedback_kinds=problem] },
              arguments: { by: contractor },
            }
      - user: "Is Brightfix rated worse than Keystone?"
        means:
          - {
              tool: compare_groups,
              rows: { file: housing_repairs.csv, where: [contractor=Brightfix Ltd|Keystone Maintenance] },
              arguments: { by: tenant_sat_score, of: contractor },
            }
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [contractor=Brightfix Ltd|Keystone Maintenance] },
              arguments: { group_by: [contractor], mean: tenant_sat_score, sort: { any_of: [$any, null] } },
            }
          - {
              tool: compare_groups,
              rows: { file: housing_repairs.csv },
              arguments: { by: tenant_sat_score, of: contractor },
            }
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv },
              arguments: { group_by: [contractor], mean: tenant_sat_score, sort: { any_of: [$any, null] } },
            }
      - user: "Are things improving at Mill Pond?"
        means:
          - {
              tool: compare_groups,
              rows: { file: housing_repairs.csv, where: [estate=Mill Pond] },
              arguments: { of: sentiment },
            }
          - { tool: compare_groups, rows: { file: housing_repairs.csv, where: [estate=Mill Pond] } }
      - user: "what about Beacon Heights"
        means:
          - {
              tool: compare_groups,
              rows: { file: housing_repairs.csv, where: [estate=Beacon Heights] },
              arguments: { of: sentiment },
            }
          - { tool: compare_groups, rows: { file: housing_repairs.csv, where: [estate=Beacon Heights] } }
      - user: "How many tenants mention missed appointments?"
        means:
          - {
              tool: search_texts,
              rows: { file: housing_repairs.csv },
              arguments: { query: { has: missed }, all: true },
            }
      - user: "Is that mostly Brightfix?"
        means:
          - { tool: compare_groups, rows: { file: housing_repairs.csv, found: true }, arguments: { by: contractor } }
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, found: true },
              arguments: { group_by: [contractor], sort: { any_of: [$any, null] } },
            }
      - user: "I'm meeting Keystone on Monday. What are their top faults?"
        means:
          - {
              tool: find_topics,
              rows: { file: housing_repairs.csv, where: [contractor=Keystone Maintenance, feedback_kinds=problem] },
            }
      - user: "I need a write-up about Mill Pond and nothing else"
        means:
          - {
              tool: write_report,
              rows: { file: housing_repairs.csv, where: [estate=Mill Pond] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: segment questions housing_repairs.csv 2
    turns:
      - user: "Summarise March 2026 from housing_repairs.csv in four bullets"
        means:
          - { tool: find_topics, rows: { file: housing_repairs.csv, where: [date_reported=2026-03] } }
      - user: "only the complaints"
        means:
          - {
              tool: find_topics,
              rows: { file: housing_repairs.csv, where: [date_reported=2026-03, feedback_kinds=problem] },
            }
      - user: "Does the contractor make any difference to the satisfaction score?"
        means:
          - {
              tool: compare_groups,
              rows: { file: housing_repairs.csv },
              arguments: { by: tenant_sat_score, of: contractor },
            }
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv },
              arguments: { group_by: [contractor], mean: tenant_sat_score, sort: { any_of: [$any, null] } },
            }
      - user: "Chart the satisfaction score month by month"
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv },
              arguments: { group_by: [date_reported], mean: tenant_sat_score, period: month },
            }
      - user: "just Brightfix"
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [contractor=Brightfix Ltd] },
              arguments: { group_by: [date_reported], mean: tenant_sat_score, period: month },
            }
      - user: "Why are Beacon Heights tenants scoring us 2 or lower?"
        means:
          - {
              tool: find_topics,
              rows: { file: housing_repairs.csv, where: [estate=Beacon Heights, tenant_sat_score<=2] },
            }
      - user: "Please get rid of topic 1"
        means:
          - {
              tool: label_topics,
              rows: { file: housing_repairs.csv, where: [estate=Beacon Heights, tenant_sat_score<=2] },
              arguments: { remove: [1] },
            }
      - user: "Is Mill Pond really unhappier than the other estates?"
        means:
          - { tool: compare_groups, rows: { file: housing_repairs.csv }, arguments: { by: estate, of: sentiment } }
      - user: "Find me two kind comments for the tenant newsletter"
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [sentiment=positive] },
              arguments: { limit: 2 },
            }
  - name: segment questions RailPassengerSurvey.csv 1
    turns:
      - user: "RailPassengerSurvey.csv - AM peak vs off-peak?"
        means:
          - {
              tool: compare_groups,
              rows: { file: RailPassengerSurvey.csv, where: [timeBand=AM peak|Off-peak] },
              arguments: { by: timeBand },
            }
          - { tool: compare_groups, rows: { file: RailPassengerSurvey.csv }, arguments: { by: timeBand } }
      - user: "Which route is the most negative?"
        means:
          - { tool: compare_groups, rows: { file: RailPassengerSurvey.csv }, arguments: { by: route, of: sentiment } }
      - user: "How many passengers talk about overcrowding?"
        means:
          - {
              tool: search_texts,
              rows: { file: RailPassengerSurvey.csv },
              arguments: { query: { has: overcrowd }, all: true },
            }
      - user: "worse on the Coast Line?"
        means:
          - { tool: compare_groups, rows: { file: RailPassengerSurvey.csv, found: true }, arguments: { by: route } }
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, found: true },
              arguments: { group_by: [route], sort: { any_of: [$any, null] } },
            }
      - user: "What are we doing right on the Valley Line?"
        means:
          - {
              tool: find_topics,
              rows: { file: RailPassengerSurvey.csv, where: [route=Valley Line, feedback_kinds=praise] },
            }
      - user: "and what needs fixing?"
        means:
          - {
              tool: find_topics,
              rows: { file: RailPassengerSurvey.csv, where: [route=Valley Line, feedback_kinds=problem] },
            }
      - user: "Have recommend scores gone up or down?"
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv },
              arguments: { group_by: [journeyDate], mean: recommendScore, period: { any_of: [month, quarter] } },
            }
      - user: "Did we get more negative comments in May 2026 than April 2026?"
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [sentiment=negative, journeyDate=2026-04|2026-05] },
              arguments: { group_by: [journeyDate], period: month },
            }
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [sentiment=negative] },
              arguments: { group_by: [journeyDate], period: month },
            }
      - user: "Coast Line only"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: RailPassengerSurvey.csv,
                  where: [sentiment=negative, route=Coast Line, journeyDate=2026-04|2026-05],
                },
              arguments: { group_by: [journeyDate], period: month },
            }
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [sentiment=negative, route=Coast Line] },
              arguments: { group_by: [journeyDate], period: month },
            }
  - name: segment questions RailPassengerSurvey.csv 2
    turns:
      - user: "What is the average recommend score on each route in RailPassengerSurvey.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv },
              arguments: { group_by: [route], mean: recommendScore },
            }
      - user: "Is the difference significant?"
        means:
          - {
              tool: compare_groups,
              rows: { file: RailPassengerSurvey.csv },
              arguments: { by: recommendScore, of: route },
            }
      - user: "What do Coast Line passengers praise that Valley Line passengers don't?"
        means:
          - {
              tool: compare_groups,
              rows: { file: RailPassengerSurvey.csv, where: [route=Coast Line|Valley Line, feedback_kinds=praise] },
              arguments: { by: route },
            }
          - {
              tool: compare_groups,
              rows: { file: RailPassengerSurvey.csv, where: [feedback_kinds=praise] },
              arguments: { by: route },
            }
      - user: "What changed from 2025 to 2026?"
        means:
          - {
              tool: compare_groups,
              rows: { file: RailPassengerSurvey.csv, where: [journeyDate=2025|2026] },
              arguments: { period: { any_of: [$any, null] } },
            }
      - user: "Where should we start if we want fewer complaints?"
        means:
          - { tool: find_topics, rows: { file: RailPassengerSurvey.csv, where: [feedback_kinds=problem] } }
      - user: "off-peak only"
        means:
          - {
              tool: find_topics,
              rows: { file: RailPassengerSurvey.csv, where: [feedback_kinds=problem, timeBand=Off-peak] },
            }
      - user: "How much of the Valley Line feedback is positive?"
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [route=Valley Line, sentiment=positive] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [route=Valley Line] },
              arguments: { group_by: [sentiment] },
            }
      - user: "Coast Line?"
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [route=Coast Line, sentiment=positive] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [route=Coast Line] },
              arguments: { group_by: [sentiment] },
            }
      - user: "Which themes come with the lowest recommend score?"
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv },
              arguments: { group_by: [topic], mean: recommendScore, sort: { any_of: [[mean], [mean asc]] } },
            }
  - name: segment questions exit_interviews.csv 1
    turns:
      - user: "What do Engineering leavers bring up that Finance leavers don't? It's exit_interviews.csv"
        means:
          - {
              tool: compare_groups,
              rows: { file: exit_interviews.csv, where: [dept=Engineering|Finance] },
              arguments: { by: dept },
            }
          - { tool: compare_groups, rows: { file: exit_interviews.csv }, arguments: { by: dept } }
      - user: "Do Finance people rate their managers lower than Engineering?"
        means:
          - {
              tool: compare_groups,
              rows: { file: exit_interviews.csv, where: [dept=Engineering|Finance] },
              arguments: { by: mgr_rating, of: dept },
            }
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [dept=Engineering|Finance] },
              arguments: { group_by: [dept], mean: mgr_rating, sort: { any_of: [$any, null] } },
            }
          - { tool: compare_groups, rows: { file: exit_interviews.csv }, arguments: { by: mgr_rating, of: dept } }
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv },
              arguments: { group_by: [dept], mean: mgr_rating, sort: { any_of: [$any, null] } },
            }
      - user: "How many mention burnout?"
        means:
          - {
              tool: search_texts,
              rows: { file: exit_interviews.csv },
              arguments: { query: { has: burnout }, all: true },
            }
      - user: "is that more of an Engineering thing?"
        means:
          - { tool: compare_groups, rows: { file: exit_interviews.csv, found: true }, arguments: { by: dept } }
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, found: true },
              arguments: { group_by: [dept], sort: { any_of: [$any, null] } },
            }
      - user: "Give me three priorities for HR to act on"
        means:
          - { tool: find_topics, rows: { file: exit_interviews.csv, where: [feedback_kinds=problem] } }
      - user: "among those who resigned"
        means:
          - {
              tool: find_topics,
              rows: { file: exit_interviews.csv, where: [feedback_kinds=problem, leaving_type=Resigned] },
            }
      - user: "take out topic 2"
        means:
          - {
              tool: label_topics,
              rows: { file: exit_interviews.csv, where: [feedback_kinds=problem, leaving_type=Resigned] },
              arguments: { remove: [2] },
            }
      - user: "Is the mood in Finance picking up?"
        means:
          - {
              tool: compare_groups,
              rows: { file: exit_interviews.csv, where: [dept=Finance] },
              arguments: { of: sentiment },
            }
          - { tool: compare_groups, rows: { file: exit_interviews.csv, where: [dept=Finance] } }
      - user: "The CTO wants a document on Engineering alone"
        means:
          - {
              tool: write_report,
              rows: { file: exit_interviews.csv, where: [dept=Engineering] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: segment questions exit_interviews.csv 2
    turns:
      - user: "exit_interviews.csv in six bullet points please"
        means:
          - { tool: find_topics, rows: { file: exit_interviews.csv } }
      - user: "just the gripes, top 3"
        means:
          - { tool: find_topics, rows: { file: exit_interviews.csv, where: [feedback_kinds=problem] } }
      - user: "Are redundancy leavers more bitter than those who resigned?"
        means:
          - {
              tool: compare_groups,
              rows: { file: exit_interviews.csv, where: [leaving_type=Resigned|Redundancy] },
              arguments: { by: leaving_type, of: sentiment },
            }
          - {
              tool: compare_groups,
              rows: { file: exit_interviews.csv },
              arguments: { by: leaving_type, of: sentiment },
            }
      - user: "Plot manager ratings over time"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv },
              arguments: { group_by: [last_day], mean: mgr_rating, period: { any_of: [month, quarter] } },
            }
      - user: "for Finance"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [dept=Finance] },
              arguments: { group_by: [last_day], mean: mgr_rating, period: { any_of: [month, quarter] } },
            }
      - user: "Why did Engineering leavers give their manager a 1?"
        means:
          - { tool: find_topics, rows: { file: exit_interviews.csv, where: [dept=Engineering, mgr_rating=1] } }
      - user: "What is each department praised for?"
        means:
          - {
              tool: compare_groups,
              rows: { file: exit_interviews.csv, where: [feedback_kinds=praise] },
              arguments: { by: dept },
            }
      - user: "I need 3 positive quotes for the careers page"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [sentiment=positive] },
              arguments: { limit: 3 },
            }
      - user: "make it 6"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [sentiment=positive] },
              arguments: { limit: 6 },
            }
  - name: segment questions conference feedback.csv 1
    turns:
      - user: "Was the Security track rated below Leadership in conference feedback.csv?"
        means:
          - {
              tool: compare_groups,
              rows: { file: conference feedback.csv, where: [Track=Security|Leadership] },
              arguments: { by: NPS, of: Track },
            }
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [Track=Security|Leadership] },
              arguments: { group_by: [Track], mean: NPS, sort: { any_of: [$any, null] } },
            }
          - { tool: compare_groups, rows: { file: conference feedback.csv }, arguments: { by: NPS, of: Track } }
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv },
              arguments: { group_by: [Track], mean: NPS, sort: { any_of: [$any, null] } },
            }
      - user: "online vs in person?"
        means:
          - {
              tool: compare_groups,
              rows: { file: conference feedback.csv, where: [Attended As=Online|In person] },
              arguments: { by: Attended As },
            }
          - { tool: compare_groups, rows: { file: conference feedback.csv }, arguments: { by: Attended As } }
      - user: "What went well?"
        means:
          - { tool: find_topics, rows: { file: conference feedback.csv, where: [feedback_kinds=praise] } }
      - user: "and badly?"
        means:
          - { tool: find_topics, rows: { file: conference feedback.csv, where: [feedback_kinds=problem] } }
      - user: "How many people mention the wifi?"
        means:
          - {
              tool: search_texts,
              rows: { file: conference feedback.csv },
              arguments: { query: { has: wifi }, all: true },
            }
      - user: "was it worse in Security?"
        means:
          - { tool: compare_groups, rows: { file: conference feedback.csv, found: true }, arguments: { by: Track } }
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, found: true },
              arguments: { group_by: [Track], sort: { any_of: [$any, null] } },
            }
      - user: "Were online attendees more critical?"
        means:
          - {
              tool: compare_groups,
              rows: { file: conference feedback.csv },
              arguments: { by: Attended As, of: sentiment },
            }
      - user: "Six nice quotes for the sponsor deck"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [sentiment=positive] },
              arguments: { limit: 6 },
            }
      - user: "Leadership ones"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [sentiment=positive, Track=Leadership] },
              arguments: { limit: 6 },
            }
  - name: segment questions conference feedback.csv 2
    turns:
      - user: "NPS by track from conference feedback.csv"
        means:
          - { tool: read_rows, rows: { file: conference feedback.csv }, arguments: { group_by: [Track], mean: NPS } }
      - user: "real or noise?"
        means:
          - { tool: compare_groups, rows: { file: conference feedback.csv }, arguments: { by: NPS, of: Track } }
      - user: "What did each track complain about?"
        means:
          - {
              tool: compare_groups,
              rows: { file: conference feedback.csv, where: [feedback_kinds=problem] },
              arguments: { by: Track },
            }
      - user: "Summarise the online attendees in 50 words"
        means:
          - { tool: find_topics, rows: { file: conference feedback.csv, where: [Attended As=Online] } }
      - user: "now remove topic 3"
        means:
          - {
              tool: label_topics,
              rows: { file: conference feedback.csv, where: [Attended As=Online] },
              arguments: { remove: [3] },
            }
      - user: "What share of the Security track was positive?"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [Track=Security, sentiment=positive] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [Track=Security] },
              arguments: { group_by: [sentiment] },
            }
      - user: "and negative?"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [Track=Security, sentiment=negative] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [Track=Security] },
              arguments: { group_by: [sentiment] },
            }
      - user: "Which problems have the worst NPS?"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv },
              arguments: { group_by: [topic], mean: NPS, sort: { any_of: [[mean], [mean asc]] } },
            }
      - user: "Could I have a document for just the Leadership track?"
        means:
          - {
              tool: write_report,
              rows: { file: conference feedback.csv, where: [Track=Leadership] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: segment questions airline_reviews.csv 1
    turns:
      - user: "Top faults on long-haul in airline_reviews.csv"
        means:
          - {
              tool: find_topics,
              rows: { file: airline_reviews.csv, where: [route_type=Long-haul, feedback_kinds=problem] },
            }
      - user: "domestic?"
        means:
          - {
              tool: find_topics,
              rows: { file: airline_reviews.csv, where: [route_type=Domestic, feedback_kinds=problem] },
            }
      - user: "Does cabin class matter for the overall score?"
        means:
          - {
              tool: compare_groups,
              rows: { file: airline_reviews.csv },
              arguments: { by: overall_score, of: cabin_class },
            }
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv },
              arguments: { group_by: [cabin_class], mean: overall_score, sort: { any_of: [$any, null] } },
            }
      - user: "How many reviews mention legroom?"
        means:
          - {
              tool: search_texts,
              rows: { file: airline_reviews.csv },
              arguments: { query: { has: legroom }, all: true },
            }
      - user: "they are more in Economy?"
        means:
          - { tool: compare_groups, rows: { file: airline_reviews.csv, found: true }, arguments: { by: cabin_class } }
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv, found: true },
              arguments: { group_by: [cabin_class], sort: { any_of: [$any, null] } },
            }
      - user: "Is long-haul getting better or worse?"
        means:
          - {
              tool: compare_groups,
              rows: { file: airline_reviews.csv, where: [route_type=Long-haul] },
              arguments: { of: sentiment },
            }
          - { tool: compare_groups, rows: { file: airline_reviews.csv, where: [route_type=Long-haul] } }
      - user: "What moved between June 2026 and July 2026?"
        means:
          - {
              tool: compare_groups,
              rows: { file: airline_reviews.csv, where: [flight_date=2026-06|2026-07] },
              arguments: { period: { any_of: [$any, null] } },
            }
      - user: "in Economy"
        means:
          - {
              tool: compare_groups,
              rows: { file: airline_reviews.csv, where: [cabin_class=Economy, flight_date=2026-06|2026-07] },
              arguments: { period: { any_of: [$any, null] } },
            }
      - user: "Why are First passengers scoring us 3 or less?"
        means:
          - { tool: find_topics, rows: { file: airline_reviews.csv, where: [cabin_class=First, overall_score<=3] } }
  - name: segment questions airline_reviews.csv 2
    turns:
      - user: "Have scores been sliding in airline_reviews.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv },
              arguments: { group_by: [flight_date], mean: overall_score, period: { any_of: [month, quarter] } },
            }
      - user: "quarterly please"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv },
              arguments: { group_by: [flight_date], mean: overall_score, period: quarter },
            }
      - user: "What do long-haul flyers moan about that domestic flyers don't?"
        means:
          - {
              tool: compare_groups,
              rows: { file: airline_reviews.csv, where: [route_type=Domestic|Long-haul, feedback_kinds=problem] },
              arguments: { by: route_type },
            }
          - {
              tool: compare_groups,
              rows: { file: airline_reviews.csv, where: [feedback_kinds=problem] },
              arguments: { by: route_type },
            }
      - user: "and praise?"
        means:
          - {
              tool: compare_groups,
              rows: { file: airline_reviews.csv, where: [route_type=Domestic|Long-haul, feedback_kinds=praise] },
              arguments: { by: route_type },
            }
          - {
              tool: compare_groups,
              rows: { file: airline_reviews.csv, where: [feedback_kinds=praise] },
              arguments: { by: route_type },
            }
      - user: "Is Economy really worse than the other cabins, in tone?"
        means:
          - { tool: compare_groups, rows: { file: airline_reviews.csv }, arguments: { by: cabin_class, of: sentiment } }
      - user: "Were there more negative reviews in August 2026 than July 2026?"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv, where: [sentiment=negative, flight_date=2026-07|2026-08] },
              arguments: { group_by: [flight_date], period: month },
            }
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv, where: [sentiment=negative] },
              arguments: { group_by: [flight_date], period: month },
            }
      - user: "Brief me on First in five bullets"
        means:
          - { tool: find_topics, rows: { file: airline_reviews.csv, where: [cabin_class=First] } }
      - user: "get rid of topic 4 now"
        means:
          - {
              tool: label_topics,
              rows: { file: airline_reviews.csv, where: [cabin_class=First] },
              arguments: { remove: [4] },
            }
      - user: "A couple of things for the slide: give me 2 lovely quotes"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv, where: [sentiment=positive] },
              arguments: { limit: 2 },
            }
  - name: segment questions game-reviews.csv 1
    turns:
      - user: "Is Hollow Harbour scored worse than Starfall Tactics in game-reviews.csv?"
        means:
          - {
              tool: compare_groups,
              rows: { file: game-reviews.csv, where: [gameTitle=Hollow Harbour|Starfall Tactics] },
              arguments: { by: userScore, of: gameTitle },
            }
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: [gameTitle=Hollow Harbour|Starfall Tactics] },
              arguments: { group_by: [gameTitle], mean: userScore, sort: { any_of: [$any, null] } },
            }
          - { tool: compare_groups, rows: { file: game-reviews.csv }, arguments: { by: userScore, of: gameTitle } }
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv },
              arguments: { group_by: [gameTitle], mean: userScore, sort: { any_of: [$any, null] } },
            }
      - user: "What should the team patch first on PS5?"
        means:
          - { tool: find_topics, rows: { file: game-reviews.csv, where: [platform=PS5, feedback_kinds=problem] } }
      - user: "and on Switch"
        means:
          - {
              tool: find_topics,
              rows: { file: game-reviews.csv, where: [platform=Nintendo Switch, feedback_kinds=problem] },
            }
      - user: "How many reviews mention frame rate?"
        means:
          - {
              tool: search_texts,
              rows: { file: game-reviews.csv },
              arguments: { query: { has: frame rate }, all: true },
            }
      - user: "is that worse on Switch?"
        means:
          - { tool: compare_groups, rows: { file: game-reviews.csv, found: true }, arguments: { by: platform } }
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, found: true },
              arguments: { group_by: [platform], sort: { any_of: [$any, null] } },
            }
      - user: "Is Hollow Harbour turning a corner?"
        means:
          - {
              tool: compare_groups,
              rows: { file: game-reviews.csv, where: [gameTitle=Hollow Harbour] },
              arguments: { of: sentiment },
            }
          - { tool: compare_groups, rows: { file: game-reviews.csv, where: [gameTitle=Hollow Harbour] } }
      - user: "Which issues get the lowest user score?"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv },
              arguments: { group_by: [topic], mean: userScore, sort: { any_of: [[mean], [mean asc]] } },
            }
      - user: "What fraction of Starfall Tactics reviews are positive?"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: [gameTitle=Starfall Tactics, sentiment=positive] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: [gameTitle=Starfall Tactics] },
              arguments: { group_by: [sentiment] },
            }
      - user: "on PS5"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: [gameTitle=Starfall Tactics, sentiment=positive, platform=PS5] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: [gameTitle=Starfall Tactics, platform=PS5] },
              arguments: { group_by: [sentiment] },
            }
  - name: segment questions game-reviews.csv 2
    turns:
      - user: "PS5 vs Switch in game-reviews.csv, main differences"
        means:
          - {
              tool: compare_groups,
              rows: { file: game-reviews.csv, where: [platform=PS5|Nintendo Switch] },
              arguments: { by: platform },
            }
          - { tool: compare_groups, rows: { file: game-reviews.csv }, arguments: { by: platform } }
      - user: "just the problems"
        means:
          - {
              tool: compare_groups,
              rows: { file: game-reviews.csv, where: [platform=PS5|Nintendo Switch, feedback_kinds=problem] },
              arguments: { by: platform },
            }
          - {
              tool: compare_groups,
              rows: { file: game-reviews.csv, where: [feedback_kinds=problem] },
              arguments: { by: platform },
            }
      - user: "Are Switch players harsher than everyone else?"
        means:
          - { tool: compare_groups, rows: { file: game-reviews.csv }, arguments: { by: platform, of: sentiment } }
      - user: "Graph the user score over time for Hollow Harbour"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: [gameTitle=Hollow Harbour] },
              arguments: { group_by: [postedAt], mean: userScore, period: { any_of: [month, quarter] } },
            }
      - user: "and Starfall Tactics"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: [gameTitle=Starfall Tactics] },
              arguments: { group_by: [postedAt], mean: userScore, period: { any_of: [month, quarter] } },
            }
      - user: "Summarise November 2026 for me"
        means:
          - { tool: find_topics, rows: { file: game-reviews.csv, where: [postedAt=2026-11] } }
      - user: "Remove topic 1"
        means:
          - {
              tool: label_topics,
              rows: { file: game-reviews.csv, where: [postedAt=2026-11] },
              arguments: { remove: [1] },
            }
      - user: "What does each game get compliments for?"
        means:
          - {
              tool: compare_groups,
              rows: { file: game-reviews.csv, where: [feedback_kinds=praise] },
              arguments: { by: gameTitle },
            }
      - user: "I need a document about only the PS5 reviews"
        means:
          - {
              tool: write_report,
              rows: { file: game-reviews.csv, where: [platform=PS5] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: segment questions claims_feedback.csv 1
    turns:
      - user: "Average NPS for each handling team in claims_feedback.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv },
              arguments: { group_by: [handling_team], mean: nps_0_10 },
            }
      - user: "is that a real gap?"
        means:
          - {
              tool: compare_groups,
              rows: { file: claims_feedback.csv },
              arguments: { by: nps_0_10, of: handling_team },
            }
      - user: "Why are Travel customers scoring us 0?"
        means:
          - { tool: find_topics, rows: { file: claims_feedback.csv, where: [policy_type=Travel, nps_0_10=0] } }
      - user: "Motor?"
        means:
          - { tool: find_topics, rows: { file: claims_feedback.csv, where: [policy_type=Motor, nps_0_10=0] } }
      - user: "What does the Outsourced Desk get complaints about that Fast Track doesn't?"
        means:
          - {
              tool: compare_groups,
              rows:
                {
                  file: claims_feedback.csv,
                  where: [handling_team=Fast Track|Outsourced Desk, feedback_kinds=problem],
                },
              arguments: { by: handling_team },
            }
          - {
              tool: compare_groups,
              rows: { file: claims_feedback.csv, where: [feedback_kinds=problem] },
              arguments: { by: handling_team },
            }
      - user: "How many mention paperwork?"
        means:
          - {
              tool: search_texts,
              rows: { file: claims_feedback.csv },
              arguments: { query: { has: paperwork }, all: true },
            }
      - user: "Is that worse for Travel?"
        means:
          - { tool: compare_groups, rows: { file: claims_feedback.csv, found: true }, arguments: { by: policy_type } }
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv, found: true },
              arguments: { group_by: [policy_type], sort: { any_of: [$any, null] } },
            }
      - user: "Has NPS dropped lately?"
        means:
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv },
              arguments: { group_by: [settled_date], mean: nps_0_10, period: { any_of: [month, quarter] } },
            }
      - user: "Name four things we should act on"
        means:
          - { tool: find_topics, rows: { file: claims_feedback.csv, where: [feedback_kinds=problem] } }
  - name: segment questions claims_feedback.csv 2
    turns:
      - user: "What's working well according to claims_feedback.csv?"
        means:
          - { tool: find_topics, rows: { file: claims_feedback.csv, where: [feedback_kinds=praise] } }
      - user: "Fast Track only"
        means:
          - {
              tool: find_topics,
              rows: { file: claims_feedback.csv, where: [feedback_kinds=praise, handling_team=Fast Track] },
            }
      - user: "Does the policy type make a difference to NPS?"
        means:
          - { tool: compare_groups, rows: { file: claims_feedback.csv }, arguments: { by: nps_0_10, of: policy_type } }
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv },
              arguments: { group_by: [policy_type], mean: nps_0_10, sort: { any_of: [$any, null] } },
            }
      - user: "Is the Outsourced Desk improving?"
        means:
          - {
              tool: compare_groups,
              rows: { file: claims_feedback.csv, where: [handling_team=Outsourced Desk] },
              arguments: { of: sentiment },
            }
          - { tool: compare_groups, rows: { file: claims_feedback.csv, where: [handling_team=Outsourced Desk] } }
      - user: "and Fast Track?"
        means:
          - {
              tool: compare_groups,
              rows: { file: claims_feedback.csv, where: [handling_team=Fast Track] },
              arguments: { of: sentiment },
            }
          - { tool: compare_groups, rows: { file: claims_feedback.csv, where: [handling_team=Fast Track] } }
      - user: "What changed between Q3 2026 and Q4 2026?"
        means:
          - {
              tool: compare_groups,
              rows: { file: claims_feedback.csv, where: [settled_date=2026-Q3|2026-Q4] },
              arguments: { period: { any_of: [$any, null] } },
            }
      - user: "Are Motor claimants angrier than Travel claimants?"
        means:
          - {
              tool: compare_groups,
              rows: { file: claims_feedback.csv, where: [policy_type=Motor|Travel] },
              arguments: { by: policy_type, of: sentiment },
            }
          - { tool: compare_groups, rows: { file: claims_feedback.csv }, arguments: { by: policy_type, of: sentiment } }
      - user: "Pick 3 warm quotes for the annual review"
        means:
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv, where: [sentiment=positive] },
              arguments: { limit: 3 },
            }
      - user: "Motor ones please"
        means:
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv, where: [sentiment=positive, policy_type=Motor] },
              arguments: { limit: 3 },
            }
  - name: segment questions broadband-calls.csv 1
    turns:
      - user: "Which issues have the worst CSAT in broadband-calls.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv },
              arguments: { group_by: [topic], mean: csat, sort: { any_of: [[mean], [mean asc]] } },
            }
      - user: "Is CSAT lower in Wales than in London?"
        means:
          - {
              tool: compare_groups,
              rows: { file: broadband-calls.csv, where: [region=London|Wales] },
              arguments: { by: csat, of: region },
            }
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [region=London|Wales] },
              arguments: { group_by: [region], mean: csat, sort: { any_of: [$any, null] } },
            }
          - { tool: compare_groups, rows: { file: broadband-calls.csv }, arguments: { by: csat, of: region } }
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv },
              arguments: { group_by: [region], mean: csat, sort: { any_of: [$any, null] } },
            }
      - user: "How many calls mention the router?"
        means:
          - {
              tool: search_texts,
              rows: { file: broadband-calls.csv },
              arguments: { query: { has: router }, all: true },
            }
      - user: "more in Wales?"
        means:
          - { tool: compare_groups, rows: { file: broadband-calls.csv, found: true }, arguments: { by: region } }
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, found: true },
              arguments: { group_by: [region], sort: { any_of: [$any, null] } },
            }
      - user: "What does each queue get complaints about?"
        means:
          - {
              tool: compare_groups,
              rows: { file: broadband-calls.csv, where: [feedback_kinds=problem] },
              arguments: { by: agentQueue },
            }
      - user: "in London"
        means:
          - {
              tool: compare_groups,
              rows: { file: broadband-calls.csv, where: [feedback_kinds=problem, region=London] },
              arguments: { by: agentQueue },
            }
      - user: "Were there more negative calls in July than June?"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [sentiment=negative, callDate=2026-06|2026-07] },
              arguments: { group_by: [callDate], period: month },
            }
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [sentiment=negative] },
              arguments: { group_by: [callDate], period: month },
            }
      - user: "Summarise Retentions in 100 words"
        means:
          - { tool: find_topics, rows: { file: broadband-calls.csv, where: [agentQueue=Retentions] } }
      - user: "just the complaints, top 5"
        means:
          - {
              tool: find_topics,
              rows: { file: broadband-calls.csv, where: [agentQueue=Retentions, feedback_kinds=problem] },
            }
  - name: segment questions broadband-calls.csv 2
    turns:
      - user: "plot csat over time, broadband-calls.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv },
              arguments: { group_by: [callDate], mean: csat, period: { any_of: [month, quarter] } },
            }
      - user: "Billing only"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [agentQueue=Billing] },
              arguments: { group_by: [callDate], mean: csat, period: { any_of: [month, quarter] } },
            }
      - user: "Is Wales really more negative or is it noise?"
        means:
          - { tool: compare_groups, rows: { file: broadband-calls.csv }, arguments: { by: region, of: sentiment } }
      - user: "What do London callers raise that callers in Wales don't?"
        means:
          - {
              tool: compare_groups,
              rows: { file: broadband-calls.csv, where: [region=London|Wales] },
              arguments: { by: region },
            }
          - { tool: compare_groups, rows: { file: broadband-calls.csv }, arguments: { by: region } }
      - user: "What changed between March and April?"
        means:
          - {
              tool: compare_groups,
              rows: { file: broadband-calls.csv, where: [callDate=2026-03|2026-04] },
              arguments: { period: { any_of: [$any, null] } },
            }
      - user: "for Billing"
        means:
          - {
              tool: compare_groups,
              rows: { file: broadband-calls.csv, where: [agentQueue=Billing, callDate=2026-03|2026-04] },
              arguments: { period: { any_of: [$any, null] } },
            }
      - user: "What ought we to fix before anything else?"
        means:
          - { tool: find_topics, rows: { file: broadband-calls.csv, where: [feedback_kinds=problem] } }
      - user: "now please get rid of topic 5"
        means:
          - {
              tool: label_topics,
              rows: { file: broadband-calls.csv, where: [feedback_kinds=problem] },
              arguments: { remove: [5] },
            }
      - user: "Write up Wales on its own as a document"
        means:
          - {
              tool: write_report,
              rows: { file: broadband-calls.csv, where: [region=Wales] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: segment questions diner cards.csv 1
    turns:
      - user: "What are guests saying in diner cards.csv?"
        means:
          - { tool: find_topics, rows: { file: diner cards.csv } }
      - user: "lunch vs dinner?"
        means:
          - {
              tool: compare_groups,
              rows: { file: diner cards.csv, where: [sitting=Weekday lunch|Evening dinner] },
              arguments: { by: sitting },
            }
          - { tool: compare_groups, rows: { file: diner cards.csv }, arguments: { by: sitting } }
      - user: "Is The Boathouse rated lower on food than the Rooftop Terrace?"
        means:
          - {
              tool: compare_groups,
              rows: { file: diner cards.csv, where: [venue=The Boathouse|Rooftop Terrace] },
              arguments: { by: foodScore, of: venue },
            }
          - {
              tool: read_rows,
              rows: { file: diner cards.csv, where: [venue=The Boathouse|Rooftop Terrace] },
              arguments: { group_by: [venue], mean: foodScore, sort: { any_of: [$any, null] } },
            }
          - { tool: compare_groups, rows: { file: diner cards.csv }, arguments: { by: foodScore, of: venue } }
          - {
              tool: read_rows,
              rows: { file: diner cards.csv },
              arguments: { group_by: [venue], mean: foodScore, sort: { any_of: [$any, null] } },
            }
      - user: "How many cards mention cold food?"
        means:
          - { tool: search_texts, rows: { file: diner cards.csv }, arguments: { query: { has: cold }, all: true } }
      - user: "is that worse at dinner?"
        means:
          - { tool: compare_groups, rows: { file: diner cards.csv, found: true }, arguments: { by: sitting } }
          - {
              tool: read_rows,
              rows: { file: diner cards.csv, found: true },
              arguments: { group_by: [sitting], sort: { any_of: [$any, null] } },
            }
      - user: "What does each venue get praised for?"
        means:
          - {
              tool: compare_groups,
              rows: { file: diner cards.csv, where: [feedback_kinds=praise] },
              arguments: { by: venue },
            }
      - user: "and moaned about?"
        means:
          - {
              tool: compare_groups,
              rows: { file: diner cards.csv, where: [feedback_kinds=problem] },
              arguments: { by: venue },
            }
      - user: "Is the Rooftop Terrace on the mend?"
        means:
          - {
              tool: compare_groups,
              rows: { file: diner cards.csv, where: [venue=Rooftop Terrace] },
              arguments: { of: sentiment },
            }
          - { tool: compare_groups, rows: { file: diner cards.csv, where: [venue=Rooftop Terrace] } }
      - user: "5 nice quotes for the website"
        means:
          - { tool: read_rows, rows: { file: diner cards.csv, where: [sentiment=positive] }, arguments: { limit: 5 } }
  - name: segment questions diner cards.csv 2
    turns:
      - user: "Food score by sitting in diner cards.csv"
        means:
          - { tool: read_rows, rows: { file: diner cards.csv }, arguments: { group_by: [sitting], mean: foodScore } }
      - user: "is that gap meaningful or just luck?"
        means:
          - { tool: compare_groups, rows: { file: diner cards.csv }, arguments: { by: foodScore, of: sitting } }
      - user: "Five things the chef at The Boathouse should act on"
        means:
          - { tool: find_topics, rows: { file: diner cards.csv, where: [venue=The Boathouse, feedback_kinds=problem] } }
      - user: "same for Rooftop Terrace"
        means:
          - {
              tool: find_topics,
              rows: { file: diner cards.csv, where: [venue=Rooftop Terrace, feedback_kinds=problem] },
            }
      - user: "What share of weekday lunch comments are positive?"
        means:
          - {
              tool: read_rows,
              rows: { file: diner cards.csv, where: [sitting=Weekday lunch, sentiment=positive] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: diner cards.csv, where: [sitting=Weekday lunch] },
              arguments: { group_by: [sentiment] },
            }
      - user: "Did food scores dip at any point?"
        means:
          - {
              tool: read_rows,
              rows: { file: diner cards.csv },
              arguments: { group_by: [dinedOn], mean: foodScore, period: { any_of: [month, quarter] } },
            }
      - user: "Are dinner guests tougher on us than lunch guests?"
        means:
          - {
              tool: compare_groups,
              rows: { file: diner cards.csv, where: [sitting=Weekday lunch|Evening dinner] },
              arguments: { by: sitting, of: sentiment },
            }
          - { tool: compare_groups, rows: { file: diner cards.csv }, arguments: { by: sitting, of: sentiment } }
      - user: "How did December 2026 go? Summarise it"
        means:
          - { tool: find_topics, rows: { file: diner cards.csv, where: [dinedOn=2026-12] } }
      - user: "remove topic 2"
        means:
          - {
              tool: label_topics,
              rows: { file: diner cards.csv, where: [dinedOn=2026-12] },
              arguments: { remove: [2] },
            }
  - name: segment questions taxi-trips.csv 1
    turns:
      - user: "Are Intl Airport passengers more negative than the rest in taxi-trips.csv?"
        means:
          - { tool: compare_groups, rows: { file: taxi-trips.csv }, arguments: { by: pickup_zone, of: sentiment } }
      - user: "Does the payment type change the stars we get?"
        means:
          - {
              tool: compare_groups,
              rows: { file: taxi-trips.csv },
              arguments: { by: passenger_stars, of: payment_type },
            }
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv },
              arguments: { group_by: [payment_type], mean: passenger_stars, sort: { any_of: [$any, null] } },
            }
      - user: "Why do corporate account riders give us 1 star?"
        means:
          - {
              tool: find_topics,
              rows: { file: taxi-trips.csv, where: [payment_type=Corporate account, passenger_stars=1] },
            }
      - user: "and cash riders?"
        means:
          - { tool: find_topics, rows: { file: taxi-trips.csv, where: [payment_type=Cash, passenger_stars=1] } }
      - user: "Number of notes that mention luggage"
        means:
          - { tool: search_texts, rows: { file: taxi-trips.csv }, arguments: { query: { has: luggage }, all: true } }
      - user: "mainly at the airport?"
        means:
          - { tool: compare_groups, rows: { file: taxi-trips.csv, found: true }, arguments: { by: pickup_zone } }
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv, found: true },
              arguments: { group_by: [pickup_zone], sort: { any_of: [$any, null] } },
            }
      - user: "What's changed between 2025 and 2026?"
        means:
          - {
              tool: compare_groups,
              rows: { file: taxi-trips.csv, where: [trip_date=2025|2026] },
              arguments: { period: { any_of: [$any, null] } },
            }
      - user: "What are our drivers doing well?"
        means:
          - { tool: find_topics, rows: { file: taxi-trips.csv, where: [feedback_kinds=praise] } }
      - user: "City Centre only"
        means:
          - {
              tool: find_topics,
              rows: { file: taxi-trips.csv, where: [feedback_kinds=praise, pickup_zone=City Centre] },
            }
  - name: segment questions taxi-trips.csv 2
    turns:
      - user: "Top five faults in taxi-trips.csv"
        means:
          - { tool: find_topics, rows: { file: taxi-trips.csv, where: [feedback_kinds=problem] } }
      - user: "Remove topic 3 please"
        means:
          - {
              tool: label_topics,
              rows: { file: taxi-trips.csv, where: [feedback_kinds=problem] },
              arguments: { remove: [3] },
            }
      - user: "City Centre versus Intl Airport: what does one raise that the other doesn't?"
        means:
          - {
              tool: compare_groups,
              rows: { file: taxi-trips.csv, where: [pickup_zone=City Centre|Intl Airport] },
              arguments: { by: pickup_zone },
            }
          - { tool: compare_groups, rows: { file: taxi-trips.csv }, arguments: { by: pickup_zone } }
      - user: "Show me the trend in passenger stars"
        means:
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv },
              arguments: { group_by: [trip_date], mean: passenger_stars, period: { any_of: [month, quarter] } },
            }
      - user: "monthly"
        means:
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv },
              arguments: { group_by: [trip_date], mean: passenger_stars, period: month },
            }
      - user: "Did January 2026 have more bad reviews than February 2026?"
        means:
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv, where: [sentiment=negative, trip_date=2026-01|2026-02] },
              arguments: { group_by: [trip_date], period: month },
            }
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv, where: [sentiment=negative] },
              arguments: { group_by: [trip_date], period: month },
            }
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv, where: [passenger_stars<=2, trip_date=2026-01|2026-02] },
              arguments: { group_by: [trip_date], period: month },
            }
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv, where: [passenger_stars<=2] },
              arguments: { group_by: [trip_date], period: month },
            }
      - user: "What percentage of cash trips have positive notes?"
        means:
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv, where: [payment_type=Cash, sentiment=positive] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv, where: [payment_type=Cash] },
              arguments: { group_by: [sentiment] },
            }
      - user: "corporate account?"
        means:
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv, where: [payment_type=Corporate account, sentiment=positive] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv, where: [payment_type=Corporate account] },
              arguments: { group_by: [sentiment] },
            }
      - user: "I want a document that covers only Intl Airport pickups"
        means:
          - {
              tool: write_report,
              rows: { file: taxi-trips.csv, where: [pickup_zone=Intl Airport] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: segment questions inpatient_survey.csv 1
    turns:
      - user: "Good morning. In inpatient_survey.csv, is Maternity rated lower than Oncology for nursing?"
        means:
          - {
              tool: compare_groups,
              rows: { file: inpatient_survey.csv, where: [specialty=Maternity|Oncology] },
              arguments: { by: nursing_score, of: specialty },
            }
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, where: [specialty=Maternity|Oncology] },
              arguments: { group_by: [specialty], mean: nursing_score, sort: { any_of: [$any, null] } },
            }
          - {
              tool: compare_groups,
              rows: { file: inpatient_survey.csv },
              arguments: { by: nursing_score, of: specialty },
            }
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv },
              arguments: { group_by: [specialty], mean: nursing_score, sort: { any_of: [$any, null] } },
            }
      - user: "The chief nurse wants three priorities for Westmoor General. What are they?"
        means:
          - {
              tool: find_topics,
              rows: { file: inpatient_survey.csv, where: [hosp_site=Westmoor General, feedback_kinds=problem] },
            }
      - user: "And for the Royal Infirmary, please."
        means:
          - {
              tool: find_topics,
              rows: { file: inpatient_survey.csv, where: [hosp_site=Royal Infirmary, feedback_kinds=problem] },
            }
      - user: "How many patients mention noise at night?"
        means:
          - {
              tool: search_texts,
              rows: { file: inpatient_survey.csv },
              arguments: { query: { has: noise }, all: true },
            }
      - user: "Is that worse in Maternity?"
        means:
          - { tool: compare_groups, rows: { file: inpatient_survey.csv, found: true }, arguments: { by: specialty } }
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, found: true },
              arguments: { group_by: [specialty], sort: { any_of: [$any, null] } },
            }
      - user: "Could you find me six thank-you messages to read out at the staff awards?"
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, where: [sentiment=positive] },
              arguments: { limit: 6 },
            }
      - user: "Is Oncology improving?"
        means:
          - {
              tool: compare_groups,
              rows: { file: inpatient_survey.csv, where: [specialty=Oncology] },
              arguments: { of: sentiment },
            }
          - { tool: compare_groups, rows: { file: inpatient_survey.csv, where: [specialty=Oncology] } }
      - user: "And Maternity?"
        means:
          - {
              tool: compare_groups,
              rows: { file: inpatient_survey.csv, where: [specialty=Maternity] },
              arguments: { of: sentiment },
            }
          - { tool: compare_groups, rows: { file: inpatient_survey.csv, where: [specialty=Maternity] } }
      - user: "What is each hospital praised for?"
        means:
          - {
              tool: compare_groups,
              rows: { file: inpatient_survey.csv, where: [feedback_kinds=praise] },
              arguments: { by: hosp_site },
            }
  - name: segment questions inpatient_survey.csv 2
    turns:
      - user: "Please summarise Maternity in inpatient_survey.csv in about 200 words."
        means:
          - { tool: find_topics, rows: { file: inpatient_survey.csv, where: [specialty=Maternity] } }
      - user: "Now please get rid of topic 2."
        means:
          - {
              tool: label_topics,
              rows: { file: inpatient_survey.csv, where: [specialty=Maternity] },
              arguments: { remove: [2] },
            }
      - user: "Which site has what average nursing score?"
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv },
              arguments: { group_by: [hosp_site], mean: nursing_score },
            }
      - user: "Is that difference real, or just noise?"
        means:
          - {
              tool: compare_groups,
              rows: { file: inpatient_survey.csv },
              arguments: { by: nursing_score, of: hosp_site },
            }
      - user: "What do Oncology patients complain of that Maternity patients do not?"
        means:
          - {
              tool: compare_groups,
              rows: { file: inpatient_survey.csv, where: [specialty=Maternity|Oncology, feedback_kinds=problem] },
              arguments: { by: specialty },
            }
          - {
              tool: compare_groups,
              rows: { file: inpatient_survey.csv, where: [feedback_kinds=problem] },
              arguments: { by: specialty },
            }
      - user: "Have nursing scores fallen?"
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv },
              arguments: { group_by: [discharge_date], mean: nursing_score, period: { any_of: [month, quarter] } },
            }
      - user: "At Westmoor General only."
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, where: [hosp_site=Westmoor General] },
              arguments: { group_by: [discharge_date], mean: nursing_score, period: { any_of: [month, quarter] } },
            }
      - user: "Which subjects have the poorest nursing score?"
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv },
              arguments: { group_by: [topic], mean: nursing_score, sort: { any_of: [[mean], [mean asc]] } },
            }
      - user: "I need a document about only the Royal Infirmary."
        means:
          - {
              tool: write_report,
              rows: { file: inpatient_survey.csv, where: [hosp_site=Royal Infirmary] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: segment questions churn_reasons.csv 1
    turns:
      - user: "What do Enterprise accounts raise that Solo ones don't in churn_reasons.csv?"
        means:
          - {
              tool: compare_groups,
              rows: { file: churn_reasons.csv, where: [plan_tier=Solo|Enterprise] },
              arguments: { by: plan_tier },
            }
          - { tool: compare_groups, rows: { file: churn_reasons.csv }, arguments: { by: plan_tier } }
      - user: "How many mention onboarding?"
        means:
          - {
              tool: search_texts,
              rows: { file: churn_reasons.csv },
              arguments: { query: { has: onboarding }, all: true },
            }
      - user: "is that worse on Solo?"
        means:
          - { tool: compare_groups, rows: { file: churn_reasons.csv, found: true }, arguments: { by: plan_tier } }
          - {
              tool: read_rows,
              rows: { file: churn_reasons.csv, found: true },
              arguments: { group_by: [plan_tier], sort: { any_of: [$any, null] } },
            }
      - user: "What should product fix first?"
        means:
          - { tool: find_topics, rows: { file: churn_reasons.csv, where: [feedback_kinds=problem] } }
      - user: "annual accounts only"
        means:
          - {
              tool: find_topics,
              rows: { file: churn_reasons.csv, where: [feedback_kinds=problem, billing_cycle=Annual] },
            }
      - user: "Are monthly customers harsher than annual ones?"
        means:
          - {
              tool: compare_groups,
              rows: { file: churn_reasons.csv, where: [billing_cycle=Monthly|Annual] },
              arguments: { by: billing_cycle, of: sentiment },
            }
          - { tool: compare_groups, rows: { file: churn_reasons.csv }, arguments: { by: billing_cycle, of: sentiment } }
      - user: "What shifted between Q2 2026 and Q3 2026?"
        means:
          - {
              tool: compare_groups,
              rows: { file: churn_reasons.csv, where: [cancel_dt=2026-Q2|2026-Q3] },
              arguments: { period: { any_of: [$any, null] } },
            }
      - user: "Enterprise in five bullets"
        means:
          - { tool: find_topics, rows: { file: churn_reasons.csv, where: [plan_tier=Enterprise] } }
      - user: "remove topic 4"
        means:
          - {
              tool: label_topics,
              rows: { file: churn_reasons.csv, where: [plan_tier=Enterprise] },
              arguments: { remove: [4] },
            }
  - name: segment questions zendesk_export.csv 1
    turns:
      - user: "zendesk_export.csv: what does each plan complain about?"
        means:
          - {
              tool: compare_groups,
              rows: { file: zendesk_export.csv, where: [feedback_kinds=problem] },
              arguments: { by: Org plan },
            }
      - user: "Is live chat more negative than email?"
        means:
          - {
              tool: compare_groups,
              rows: { file: zendesk_export.csv, where: [Via=Email|Live chat] },
              arguments: { by: Via, of: sentiment },
            }
          - { tool: compare_groups, rows: { file: zendesk_export.csv }, arguments: { by: Via, of: sentiment } }
      - user: "Is Enterprise improving?"
        means:
          - {
              tool: compare_groups,
              rows: { file: zendesk_export.csv, where: [Org plan=Enterprise] },
              arguments: { of: sentiment },
            }
          - { tool: compare_groups, rows: { file: zendesk_export.csv, where: [Org plan=Enterprise] } }
      - user: "Starter?"
        means:
          - {
              tool: compare_groups,
              rows: { file: zendesk_export.csv, where: [Org plan=Starter] },
              arguments: { of: sentiment },
            }
          - { tool: compare_groups, rows: { file: zendesk_export.csv, where: [Org plan=Starter] } }
      - user: "How many tickets mention SSO?"
        means:
          - { tool: search_texts, rows: { file: zendesk_export.csv }, arguments: { query: { has: SSO }, all: true } }
      - user: "they are more in Enterprise?"
        means:
          - { tool: compare_groups, rows: { file: zendesk_export.csv, found: true }, arguments: { by: Org plan } }
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv, found: true },
              arguments: { group_by: [Org plan], sort: { any_of: [$any, null] } },
            }
      - user: "Summarise October in three bullets"
        means:
          - { tool: find_topics, rows: { file: zendesk_export.csv, where: [Created at=2026-10] } }
      - user: "just the complaints, top 10"
        means:
          - {
              tool: find_topics,
              rows: { file: zendesk_export.csv, where: [Created at=2026-10, feedback_kinds=problem] },
            }
      - user: "Need a doc about Starter only"
        means:
          - {
              tool: write_report,
              rows: { file: zendesk_export.csv, where: [Org plan=Starter] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: segment questions returns_2026.csv 1
    turns:
      - user: "Biggest Footwear faults in returns_2026.csv"
        means:
          - {
              tool: find_topics,
              rows: { file: returns_2026.csv, where: [product_category=Footwear, feedback_kinds=problem] },
            }
      - user: "Menswear?"
        means:
          - {
              tool: find_topics,
              rows: { file: returns_2026.csv, where: [product_category=Menswear, feedback_kinds=problem] },
            }
      - user: "parcel locker vs post office?"
        means:
          - {
              tool: compare_groups,
              rows: { file: returns_2026.csv, where: [return_method=Parcel locker|Post office] },
              arguments: { by: return_method },
            }
          - { tool: compare_groups, rows: { file: returns_2026.csv }, arguments: { by: return_method } }
      - user: "Were there more negative comments in May than April?"
        means:
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv, where: [sentiment=negative, return_date=2026-04|2026-05] },
              arguments: { group_by: [return_date], period: month },
            }
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv, where: [sentiment=negative] },
              arguments: { group_by: [return_date], period: month },
            }
      - user: "How many mention sizing?"
        means:
          - { tool: search_texts, rows: { file: returns_2026.csv }, arguments: { query: { has: sizing }, all: true } }
      - user: "is that worse for Footwear?"
        means:
          - { tool: compare_groups, rows: { file: returns_2026.csv, found: true }, arguments: { by: product_category } }
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv, found: true },
              arguments: { group_by: [product_category], sort: { any_of: [$any, null] } },
            }
      - user: "What share of Menswear comments is positive?"
        means:
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv, where: [product_category=Menswear, sentiment=positive] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv, where: [product_category=Menswear] },
              arguments: { group_by: [sentiment] },
            }
      - user: "and Footwear"
        means:
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv, where: [product_category=Footwear, sentiment=positive] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv, where: [product_category=Footwear] },
              arguments: { group_by: [sentiment] },
            }
      - user: "What's going well with returns by parcel locker?"
        means:
          - {
              tool: find_topics,
              rows: { file: returns_2026.csv, where: [return_method=Parcel locker, feedback_kinds=praise] },
            }
  - name: segment questions dental survey.csv 1
    turns:
      - user: "Is Riverside really more negative than the other surgeries in dental survey.csv?"
        means:
          - {
              tool: compare_groups,
              rows: { file: dental survey.csv },
              arguments: { by: Which surgery did you visit?, of: sentiment },
            }
      - user: "What do private patients praise that NHS patients don't?"
        means:
          - {
              tool: compare_groups,
              rows: { file: dental survey.csv, where: [Patient type=NHS|Private, feedback_kinds=praise] },
              arguments: { by: Patient type },
            }
          - {
              tool: compare_groups,
              rows: { file: dental survey.csv, where: [feedback_kinds=praise] },
              arguments: { by: Patient type },
            }
      - user: "and complain about?"
        means:
          - {
              tool: compare_groups,
              rows: { file: dental survey.csv, where: [Patient type=NHS|Private, feedback_kinds=problem] },
              arguments: { by: Patient type },
            }
          - {
              tool: compare_groups,
              rows: { file: dental survey.csv, where: [feedback_kinds=problem] },
              arguments: { by: Patient type },
            }
      - user: "Three nice quotes for the waiting room poster"
        means:
          - { tool: read_rows, rows: { file: dental survey.csv, where: [sentiment=positive] }, arguments: { limit: 3 } }
      - user: "Mill Lane ones"
        means:
          - {
              tool: read_rows,
              rows: { file: dental survey.csv, where: [sentiment=positive, Which surgery did you visit?=Mill Lane] },
              arguments: { limit: 3 },
            }
      - user: "Has Riverside got any better?"
        means:
          - {
              tool: compare_groups,
              rows: { file: dental survey.csv, where: [Which surgery did you visit?=Riverside] },
              arguments: { of: sentiment },
            }
          - { tool: compare_groups, rows: { file: dental survey.csv, where: [Which surgery did you visit?=Riverside] } }
      - user: "Give me five things to act on"
        means:
          - { tool: find_topics, rows: { file: dental survey.csv, where: [feedback_kinds=problem] } }
      - user: "get rid of topic 1"
        means:
          - {
              tool: label_topics,
              rows: { file: dental survey.csv, where: [feedback_kinds=problem] },
              arguments: { remove: [1] },
            }
      - user: "I need a document on Mill Lane only"
        means:
          - {
              tool: write_report,
              rows: { file: dental survey.csv, where: [Which surgery did you visit?=Mill Lane] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: segment questions museum visitor book.csv 1
    turns:
      - user: "What's going well in museum visitor book.csv?"
        means:
          - { tool: find_topics, rows: { file: museum visitor book.csv, where: [feedback_kinds=praise] } }
      - user: "for annual members"
        means:
          - {
              tool: find_topics,
              rows: { file: museum visitor book.csv, where: [feedback_kinds=praise, Ticket=Annual member] },
            }
      - user: "Modern Art vs Ancient Egypt?"
        means:
          - {
              tool: compare_groups,
              rows:
                {
                  file: museum visitor book.csv,
                  where: [Which gallery did you spend longest in?=Modern Art|Ancient Egypt],
                },
              arguments: { by: Which gallery did you spend longest in? },
            }
          - {
              tool: compare_groups,
              rows: { file: museum visitor book.csv },
              arguments: { by: Which gallery did you spend longest in? },
            }
      - user: "How many mention signage?"
        means:
          - {
              tool: search_texts,
              rows: { file: museum visitor book.csv },
              arguments: { query: { has: signage }, all: true },
            }
      - user: "is it worse in Modern Art?"
        means:
          - {
              tool: compare_groups,
              rows: { file: museum visitor book.csv, found: true },
              arguments: { by: Which gallery did you spend longest in? },
            }
          - {
              tool: read_rows,
              rows: { file: museum visitor book.csv, found: true },
              arguments: { group_by: [Which gallery did you spend longest in?], sort: { any_of: [$any, null] } },
            }
      - user: "What changed between July 2026 and August 2026?"
        means:
          - {
              tool: compare_groups,
              rows: { file: museum visitor book.csv, where: [Date of visit=2026-07|2026-08] },
              arguments: { period: { any_of: [$any, null] } },
            }
      - user: "Are annual members more critical than concession visitors?"
        means:
          - {
              tool: compare_groups,
              rows: { file: museum visitor book.csv, where: [Ticket=Concession|Annual member] },
              arguments: { by: Ticket, of: sentiment },
            }
          - { tool: compare_groups, rows: { file: museum visitor book.csv }, arguments: { by: Ticket, of: sentiment } }
      - user: "Trustees want 4 cheerful quotes for a slide"
        means:
          - {
              tool: read_rows,
              rows: { file: museum visitor book.csv, where: [sentiment=positive] },
              arguments: { limit: 4 },
            }
      - user: "make that 8"
        means:
          - {
              tool: read_rows,
              rows: { file: museum visitor book.csv, where: [sentiment=positive] },
              arguments: { limit: 8 },
            }
  - name: segment questions furniture orders.csv 1
    turns:
      - user: "Summarise Wardrobes from furniture orders.csv in 80 words"
        means:
          - { tool: find_topics, rows: { file: furniture orders.csv, where: [Product Line=Wardrobes] } }
      - user: "complaints only, top 3"
        means:
          - {
              tool: find_topics,
              rows: { file: furniture orders.csv, where: [Product Line=Wardrobes, feedback_kinds=problem] },
            }
      - user: "What do online store buyers bring up that showroom buyers don't?"
        means:
          - {
              tool: compare_groups,
              rows: { file: furniture orders.csv, where: [Sales Channel=Showroom|Online store] },
              arguments: { by: Sales Channel },
            }
          - { tool: compare_groups, rows: { file: furniture orders.csv }, arguments: { by: Sales Channel } }
      - user: "How many reviews mention scratches?"
        means:
          - {
              tool: search_texts,
              rows: { file: furniture orders.csv },
              arguments: { query: { has: scratch }, all: true },
            }
      - user: "worse on Dining Tables?"
        means:
          - { tool: compare_groups, rows: { file: furniture orders.csv, found: true }, arguments: { by: Product Line } }
          - {
              tool: read_rows,
              rows: { file: furniture orders.csv, found: true },
              arguments: { group_by: [Product Line], sort: { any_of: [$any, null] } },
            }
      - user: "Is the showroom improving?"
        means:
          - {
              tool: compare_groups,
              rows: { file: furniture orders.csv, where: [Sales Channel=Showroom] },
              arguments: { of: sentiment },
            }
          - { tool: compare_groups, rows: { file: furniture orders.csv, where: [Sales Channel=Showroom] } }
      - user: "and the online store?"
        means:
          - {
              tool: compare_groups,
              rows: { file: furniture orders.csv, where: [Sales Channel=Online store] },
              arguments: { of: sentiment },
            }
          - { tool: compare_groups, rows: { file: furniture orders.csv, where: [Sales Channel=Online store] } }
      - user: "What share of Dining Tables reviews are positive?"
        means:
          - {
              tool: read_rows,
              rows: { file: furniture orders.csv, where: [Product Line=Dining Tables, sentiment=positive] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: furniture orders.csv, where: [Product Line=Dining Tables] },
              arguments: { group_by: [sentiment] },
            }
      - user: "What does each product line get praised for?"
        means:
          - {
              tool: compare_groups,
              rows: { file: furniture orders.csv, where: [feedback_kinds=praise] },
              arguments: { by: Product Line },
            }
  - name: segment questions donor_survey.csv 1
    turns:
      - user: "Are lapsed donors more negative than regular givers in donor_survey.csv?"
        means:
          - {
              tool: compare_groups,
              rows: { file: donor_survey.csv, where: [Donor Type=Lapsed|Regular giver] },
              arguments: { by: Donor Type, of: sentiment },
            }
          - { tool: compare_groups, rows: { file: donor_survey.csv }, arguments: { by: Donor Type, of: sentiment } }
      - user: "What does each appeal draw complaints about?"
        means:
          - {
              tool: compare_groups,
              rows: { file: donor_survey.csv, where: [feedback_kinds=problem] },
              arguments: { by: Appeal },
            }
      - user: "What should we put right first?"
        means:
          - { tool: find_topics, rows: { file: donor_survey.csv, where: [feedback_kinds=problem] } }
      - user: "for lapsed donors"
        means:
          - { tool: find_topics, rows: { file: donor_survey.csv, where: [feedback_kinds=problem, Donor Type=Lapsed] } }
      - user: "Remove topic 2"
        means:
          - {
              tool: label_topics,
              rows: { file: donor_survey.csv, where: [feedback_kinds=problem, Donor Type=Lapsed] },
              arguments: { remove: [2] },
            }
      - user: "Was there more negative feedback in December 2026 than November 2026?"
        means:
          - {
              tool: read_rows,
              rows: { file: donor_survey.csv, where: [sentiment=negative, submitted=2026-11|2026-12] },
              arguments: { group_by: [submitted], period: month },
            }
          - {
              tool: read_rows,
              rows: { file: donor_survey.csv, where: [sentiment=negative] },
              arguments: { group_by: [submitted], period: month },
            }
      - user: "Two uplifting quotes for the trustees' slide"
        means:
          - { tool: read_rows, rows: { file: donor_survey.csv, where: [sentiment=positive] }, arguments: { limit: 2 } }
      - user: "from Clean Water"
        means:
          - {
              tool: read_rows,
              rows: { file: donor_survey.csv, where: [sentiment=positive, Appeal=Clean Water] },
              arguments: { limit: 2 },
            }
      - user: "I need a document about only School Meals"
        means:
          - {
              tool: write_report,
              rows: { file: donor_survey.csv, where: [Appeal=School Meals] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: segment questions holiday lets.csv 1
    turns:
      - user: "Does the area make a difference to the stars in holiday lets.csv?"
        means:
          - { tool: compare_groups, rows: { file: holiday lets.csv }, arguments: { by: Stars, of: Area } }
          - {
              tool: read_rows,
              rows: { file: holiday lets.csv },
              arguments: { group_by: [Area], mean: Stars, sort: { any_of: [$any, null] } },
            }
      - user: "Do Vrbo guests rate us lower than Airbnb guests?"
        means:
          - {
              tool: compare_groups,
              rows: { file: holiday lets.csv, where: [Booked Via=Airbnb|Vrbo] },
              arguments: { by: Stars, of: Booked Via },
            }
          - {
              tool: read_rows,
              rows: { file: holiday lets.csv, where: [Booked Via=Airbnb|Vrbo] },
              arguments: { group_by: [Booked Via], mean: Stars, sort: { any_of: [$any, null] } },
            }
          - { tool: compare_groups, rows: { file: holiday lets.csv }, arguments: { by: Stars, of: Booked Via } }
          - {
              tool: read_rows,
              rows: { file: holiday lets.csv },
              arguments: { group_by: [Booked Via], mean: Stars, sort: { any_of: [$any, null] } },
            }
      - user: "Have our stars dropped?"
        means:
          - {
              tool: read_rows,
              rows: { file: holiday lets.csv },
              arguments: { group_by: [Check-out Date], mean: Stars, period: { any_of: [month, quarter] } },
            }
      - user: "in Cornwall"
        means:
          - {
              tool: read_rows,
              rows: { file: holiday lets.csv, where: [Area=Cornwall] },
              arguments: { group_by: [Check-out Date], mean: Stars, period: { any_of: [month, quarter] } },
            }
      - user: "Average stars per area"
        means:
          - { tool: read_rows, rows: { file: holiday lets.csv }, arguments: { group_by: [Area], mean: Stars } }
      - user: "is that just noise?"
        means:
          - { tool: compare_groups, rows: { file: holiday lets.csv }, arguments: { by: Stars, of: Area } }
      - user: "Plot North Wales stars by quarter"
        means:
          - {
              tool: read_rows,
              rows: { file: holiday lets.csv, where: [Area=North Wales] },
              arguments: { group_by: [Check-out Date], mean: Stars, period: quarter },
            }
      - user: "and Cornwall"
        means:
          - {
              tool: read_rows,
              rows: { file: holiday lets.csv, where: [Area=Cornwall] },
              arguments: { group_by: [Check-out Date], mean: Stars, period: quarter },
            }
      - user: "Is Cornwall rated higher than North Wales?"
        means:
          - {
              tool: compare_groups,
              rows: { file: holiday lets.csv, where: [Area=Cornwall|North Wales] },
              arguments: { by: Stars, of: Area },
            }
          - {
              tool: read_rows,
              rows: { file: holiday lets.csv, where: [Area=Cornwall|North Wales] },
              arguments: { group_by: [Area], mean: Stars, sort: { any_of: [$any, null] } },
            }
          - { tool: compare_groups, rows: { file: holiday lets.csv }, arguments: { by: Stars, of: Area } }
          - {
              tool: read_rows,
              rows: { file: holiday lets.csv },
              arguments: { group_by: [Area], mean: Stars, sort: { any_of: [$any, null] } },
            }
  - name: segment questions police contact feedback.csv 1
    turns:
      - user: "Is confidence lower in Eastfield than Rural North? Use police contact feedback.csv"
        means:
          - {
              tool: compare_groups,
              rows: { file: police contact feedback.csv, where: [Policing Area=Eastfield|Rural North] },
              arguments: { by: Confidence in Police (1-5), of: Policing Area },
            }
          - {
              tool: read_rows,
              rows: { file: police contact feedback.csv, where: [Policing Area=Eastfield|Rural North] },
              arguments:
                { group_by: [Policing Area], mean: Confidence in Police (1-5), sort: { any_of: [$any, null] } },
            }
          - {
              tool: compare_groups,
              rows: { file: police contact feedback.csv },
              arguments: { by: Confidence in Police (1-5), of: Policing Area },
            }
          - {
              tool: read_rows,
              rows: { file: police contact feedback.csv },
              arguments:
                { group_by: [Policing Area], mean: Confidence in Police (1-5), sort: { any_of: [$any, null] } },
            }
      - user: "What do web chat users raise that front counter visitors don't?"
        means:
          - {
              tool: compare_groups,
              rows: { file: police contact feedback.csv, where: [Contact Channel=Web chat|Front counter] },
              arguments: { by: Contact Channel },
            }
          - { tool: compare_groups, rows: { file: police contact feedback.csv }, arguments: { by: Contact Channel } }
      - user: "How many mention a callback?"
        means:
          - {
              tool: search_texts,
              rows: { file: police contact feedback.csv },
              arguments: { query: { has: callback }, all: true },
            }
      - user: "is that worse in Rural North?"
        means:
          - {
              tool: compare_groups,
              rows: { file: police contact feedback.csv, found: true },
              arguments: { by: Policing Area },
            }
          - {
              tool: read_rows,
              rows: { file: police contact feedback.csv, found: true },
              arguments: { group_by: [Policing Area], sort: { any_of: [$any, null] } },
            }
      - user: "Why do Eastfield callers score confidence 1?"
        means:
          - {
              tool: find_topics,
              rows:
                { file: police contact feedback.csv, where: [Policing Area=Eastfield, Confidence in Police (1-5)=1] },
            }
      - user: "and Rural North"
        means:
          - {
              tool: find_topics,
              rows:
                { file: police contact feedback.csv, where: [Policing Area=Rural North, Confidence in Police (1-5)=1] },
            }
      - user: "Has confidence declined?"
        means:
          - {
              tool: read_rows,
              rows: { file: police contact feedback.csv },
              arguments:
                { group_by: [Contact Date], mean: Confidence in Police (1-5), period: { any_of: [month, quarter] } },
            }
      - user: "web chat only"
        means:
          - {
              tool: read_rows,
              rows: { file: police contact feedback.csv, where: [Contact Channel=Web chat] },
              arguments:
                { group_by: [Contact Date], mean: Confidence in Police (1-5), period: { any_of: [month, quarter] } },
            }
      - user: "Which issues have the lowest confidence score?"
        means:
          - {
              tool: read_rows,
              rows: { file: police contact feedback.csv },
              arguments:
                { group_by: [topic], mean: Confidence in Police (1-5), sort: { any_of: [[mean], [mean asc]] } },
            }
  - name: segment questions RX_COLLECTIONS.csv 1
    turns:
      - user: "home delivery vs counter pickup in RX_COLLECTIONS.csv?"
        means:
          - {
              tool: compare_groups,
              rows: { file: RX_COLLECTIONS.csv, where: [FULFIL_METHOD=Home delivery|Counter pickup] },
              arguments: { by: FULFIL_METHOD },
            }
          - { tool: compare_groups, rows: { file: RX_COLLECTIONS.csv }, arguments: { by: FULFIL_METHOD } }
      - user: "just complaints"
        means:
          - {
              tool: compare_groups,
              rows:
                {
                  file: RX_COLLECTIONS.csv,
                  where: [FULFIL_METHOD=Home delivery|Counter pickup, feedback_kinds=problem],
                },
              arguments: { by: FULFIL_METHOD },
            }
          - {
              tool: compare_groups,
              rows: { file: RX_COLLECTIONS.csv, where: [feedback_kinds=problem] },
              arguments: { by: FULFIL_METHOD },
            }
      - user: "Is home delivery getting better?"
        means:
          - {
              tool: compare_groups,
              rows: { file: RX_COLLECTIONS.csv, where: [FULFIL_METHOD=Home delivery] },
              arguments: { of: sentiment },
            }
          - { tool: compare_groups, rows: { file: RX_COLLECTIONS.csv, where: [FULFIL_METHOD=Home delivery] } }
      - user: "How many mention queues?"
        means:
          - { tool: search_texts, rows: { file: RX_COLLECTIONS.csv }, arguments: { query: { has: queue }, all: true } }
      - user: "more for antibiotics?"
        means:
          - { tool: compare_groups, rows: { file: RX_COLLECTIONS.csv, found: true }, arguments: { by: DRUG_CLASS } }
          - {
              tool: read_rows,
              rows: { file: RX_COLLECTIONS.csv, found: true },
              arguments: { group_by: [DRUG_CLASS], sort: { any_of: [$any, null] } },
            }
      - user: "What changed between January and February?"
        means:
          - {
              tool: compare_groups,
              rows: { file: RX_COLLECTIONS.csv, where: [DISP_DT=2026-01|2026-02] },
              arguments: { period: { any_of: [$any, null] } },
            }
      - user: "What share of counter pickup comments are positive?"
        means:
          - {
              tool: read_rows,
              rows: { file: RX_COLLECTIONS.csv, where: [FULFIL_METHOD=Counter pickup, sentiment=positive] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: RX_COLLECTIONS.csv, where: [FULFIL_METHOD=Counter pickup] },
              arguments: { group_by: [sentiment] },
            }
      - user: "Summarise June in five bullets"
        means:
          - { tool: find_topics, rows: { file: RX_COLLECTIONS.csv, where: [DISP_DT=2026-06] } }
      - user: "now please get rid of topic 3"
        means:
          - {
              tool: label_topics,
              rows: { file: RX_COLLECTIONS.csv, where: [DISP_DT=2026-06] },
              arguments: { remove: [3] },
            }
  - name: segment questions dev_survey.csv 1
    turns:
      - user: "Does the OS make a difference to job satisfaction in dev_survey.csv?"
        means:
          - { tool: compare_groups, rows: { file: dev_survey.csv }, arguments: { by: jobSat, of: os } }
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv },
              arguments: { group_by: [os], mean: jobSat, sort: { any_of: [$any, null] } },
            }
      - user: "Are Windows users harsher than the rest?"
        means:
          - { tool: compare_groups, rows: { file: dev_survey.csv }, arguments: { by: os, of: sentiment } }
      - user: "What do Backend devs complain about that Frontend devs don't?"
        means:
          - {
              tool: compare_groups,
              rows: { file: dev_survey.csv, where: [devRole=Backend|Frontend, feedback_kinds=problem] },
              arguments: { by: devRole },
            }
          - {
              tool: compare_groups,
              rows: { file: dev_survey.csv, where: [feedback_kinds=problem] },
              arguments: { by: devRole },
            }
      - user: "How many mention flaky tests?"
        means:
          - { tool: search_texts, rows: { file: dev_survey.csv }, arguments: { query: { has: flaky }, all: true } }
      - user: "is that worse on Windows?"
        means:
          - { tool: compare_groups, rows: { file: dev_survey.csv, found: true }, arguments: { by: os } }
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv, found: true },
              arguments: { group_by: [os], sort: { any_of: [$any, null] } },
            }
      - user: "Five things for the platform team to act on"
        means:
          - { tool: find_topics, rows: { file: dev_survey.csv, where: [feedback_kinds=problem] } }
      - user: "Linux only"
        means:
          - { tool: find_topics, rows: { file: dev_survey.csv, where: [feedback_kinds=problem, os=Linux] } }
      - user: "Did job satisfaction drop during the year?"
        means:
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv },
              arguments: { group_by: [submittedAt], mean: jobSat, period: { any_of: [month, quarter] } },
            }
      - user: "for Frontend"
        means:
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [devRole=Frontend] },
              arguments: { group_by: [submittedAt], mean: jobSat, period: { any_of: [month, quarter] } },
            }
  - name: segment questions dev_survey.csv 2
    turns:
      - user: "jobSat by role in dev_survey.csv"
        means:
          - { tool: read_rows, rows: { file: dev_survey.csv }, arguments: { group_by: [devRole], mean: jobSat } }
      - user: "is that gap real?"
        means:
          - { tool: compare_groups, rows: { file: dev_survey.csv }, arguments: { by: jobSat, of: devRole } }
      - user: "Why are Windows users rating job satisfaction 2 or lower?"
        means:
          - { tool: find_topics, rows: { file: dev_survey.csv, where: [os=Windows, jobSat<=2] } }
      - user: "remove topic 1"
        means:
          - {
              tool: label_topics,
              rows: { file: dev_survey.csv, where: [os=Windows, jobSat<=2] },
              arguments: { remove: [1] },
            }
      - user: "What's going well for Backend?"
        means:
          - { tool: find_topics, rows: { file: dev_survey.csv, where: [devRole=Backend, feedback_kinds=praise] } }
      - user: "Frontend?"
        means:
          - { tool: find_topics, rows: { file: dev_survey.csv, where: [devRole=Frontend, feedback_kinds=praise] } }
      - user: "Which topics have the worst jobSat?"
        means:
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv },
              arguments: { group_by: [topic], mean: jobSat, sort: { any_of: [[mean], [mean asc]] } },
            }
      - user: "3 nice quotes for my slides"
        means:
          - { tool: read_rows, rows: { file: dev_survey.csv, where: [sentiment=positive] }, arguments: { limit: 3 } }
      - user: "I need a document about Linux users only"
        means:
          - {
              tool: write_report,
              rows: { file: dev_survey.csv, where: [os=Linux] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: segment questions dev_survey.csv 3
    turns:
      - user: "Summarise September from dev_survey.csv in 100 words"
        means:
          - { tool: find_topics, rows: { file: dev_survey.csv, where: [submittedAt=2026-09] } }
      - user: "just the complaints, top 5"
        means:
          - { tool: find_topics, rows: { file: dev_survey.csv, where: [submittedAt=2026-09, feedback_kinds=problem] } }
      - user: "Is Frontend less satisfied than Backend on jobSat?"
        means:
          - {
              tool: compare_groups,
              rows: { file: dev_survey.csv, where: [devRole=Backend|Frontend] },
              arguments: { by: jobSat, of: devRole },
            }
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [devRole=Backend|Frontend] },
              arguments: { group_by: [devRole], mean: jobSat, sort: { any_of: [$any, null] } },
            }
          - { tool: compare_groups, rows: { file: dev_survey.csv }, arguments: { by: jobSat, of: devRole } }
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv },
              arguments: { group_by: [devRole], mean: jobSat, sort: { any_of: [$any, null] } },
            }
      - user: "What changed between Q1 and Q2?"
        means:
          - {
              tool: compare_groups,
              rows: { file: dev_survey.csv, where: [submittedAt=2026-Q1|2026-Q2] },
              arguments: { period: { any_of: [$any, null] } },
            }
      - user: "on Windows"
        means:
          - {
              tool: compare_groups,
              rows: { file: dev_survey.csv, where: [os=Windows, submittedAt=2026-Q1|2026-Q2] },
              arguments: { period: { any_of: [$any, null] } },
            }
      - user: "What share of Linux feedback is positive?"
        means:
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [os=Linux, sentiment=positive] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - { tool: read_rows, rows: { file: dev_survey.csv, where: [os=Linux] }, arguments: { group_by: [sentiment] } }
      - user: "and Windows?"
        means:
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [os=Windows, sentiment=positive] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [os=Windows] },
              arguments: { group_by: [sentiment] },
            }
      - user: "What does each role praise?"
        means:
          - {
              tool: compare_groups,
              rows: { file: dev_survey.csv, where: [feedback_kinds=praise] },
              arguments: { by: devRole },
            }
      - user: "Is Backend improving?"
        means:
          - {
              tool: compare_groups,
              rows: { file: dev_survey.csv, where: [devRole=Backend] },
              arguments: { of: sentiment },
            }
          - { tool: compare_groups, rows: { file: dev_survey.csv, where: [devRole=Backend] } }
  - name: segment questions VoterPoll.csv 1
    turns:
      - user: "What do private renters raise that owner occupiers don't in VoterPoll.csv?"
        means:
          - {
              tool: compare_groups,
              rows: { file: VoterPoll.csv, where: [tenure=Private renter|Owner occupier] },
              arguments: { by: tenure },
            }
          - { tool: compare_groups, rows: { file: VoterPoll.csv }, arguments: { by: tenure } }
      - user: "in Scotland"
        means:
          - {
              tool: compare_groups,
              rows: { file: VoterPoll.csv, where: [tenure=Private renter|Owner occupier, region=Scotland] },
              arguments: { by: tenure },
            }
          - { tool: compare_groups, rows: { file: VoterPoll.csv, where: [region=Scotland] }, arguments: { by: tenure } }
      - user: "Is the South West more negative than the rest?"
        means:
          - { tool: compare_groups, rows: { file: VoterPoll.csv }, arguments: { by: region, of: sentiment } }
      - user: "How many mention energy bills?"
        means:
          - { tool: search_texts, rows: { file: VoterPoll.csv }, arguments: { query: { has: energy }, all: true } }
      - user: "they are more in Scotland?"
        means:
          - { tool: compare_groups, rows: { file: VoterPoll.csv, found: true }, arguments: { by: region } }
          - {
              tool: read_rows,
              rows: { file: VoterPoll.csv, found: true },
              arguments: { group_by: [region], sort: { any_of: [$any, null] } },
            }
      - user: "What changed between May and June?"
        means:
          - {
              tool: compare_groups,
              rows: { file: VoterPoll.csv, where: [fieldworkDate=2026-05|2026-06] },
              arguments: { period: { any_of: [$any, null] } },
            }
      - user: "Summarise the South West in five bullets"
        means:
          - { tool: find_topics, rows: { file: VoterPoll.csv, where: [region=South West] } }
      - user: "Remove topic 4"
        means:
          - {
              tool: label_topics,
              rows: { file: VoterPoll.csv, where: [region=South West] },
              arguments: { remove: [4] },
            }
      - user: "I need a document about only private renters"
        means:
          - {
              tool: write_report,
              rows: { file: VoterPoll.csv, where: [tenure=Private renter] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: segment questions parking consultation.csv 1
    turns:
      - user: "What does each ward complain of in parking consultation.csv?"
        means:
          - {
              tool: compare_groups,
              rows: { file: parking consultation.csv, where: [feedback_kinds=problem] },
              arguments: { by: Ward },
            }
      - user: "Are business owners harsher than commuters?"
        means:
          - {
              tool: compare_groups,
              rows: { file: parking consultation.csv, where: [Responding as=Business owner|Commuter] },
              arguments: { by: Responding as, of: sentiment },
            }
          - {
              tool: compare_groups,
              rows: { file: parking consultation.csv },
              arguments: { by: Responding as, of: sentiment },
            }
      - user: "How many mention loading bays?"
        means:
          - {
              tool: search_texts,
              rows: { file: parking consultation.csv },
              arguments: { query: { has: loading }, all: true },
            }
      - user: "is that worse in Old Market?"
        means:
          - { tool: compare_groups, rows: { file: parking consultation.csv, found: true }, arguments: { by: Ward } }
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv, found: true },
              arguments: { group_by: [Ward], sort: { any_of: [$any, null] } },
            }
      - user: "What share of Castle Hill responses are positive?"
        means:
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv, where: [Ward=Castle Hill, sentiment=positive] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv, where: [Ward=Castle Hill] },
              arguments: { group_by: [sentiment] },
            }
      - user: "Old Market?"
        means:
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv, where: [Ward=Old Market, sentiment=positive] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv, where: [Ward=Old Market] },
              arguments: { group_by: [sentiment] },
            }
      - user: "Which three problems should councillors tackle first?"
        means:
          - { tool: find_topics, rows: { file: parking consultation.csv, where: [feedback_kinds=problem] } }
      - user: "now get rid of topic 2"
        means:
          - {
              tool: label_topics,
              rows: { file: parking consultation.csv, where: [feedback_kinds=problem] },
              arguments: { remove: [2] },
            }
      - user: "Were there more negative responses in July than June?"
        means:
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv, where: [sentiment=negative, Date Received=2026-06|2026-07] },
              arguments: { group_by: [Date Received], period: month },
            }
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv, where: [sentiment=negative] },
              arguments: { group_by: [Date Received], period: month },
            }
  - name: segment questions chatbot_sessions.csv 1
    turns:
      - user: "What should we fix first in chatbot_sessions.csv?"
        means:
          - { tool: find_topics, rows: { file: chatbot_sessions.csv, where: [feedback_kinds=problem] } }
      - user: "WhatsApp only"
        means:
          - {
              tool: find_topics,
              rows: { file: chatbot_sessions.csv, where: [feedback_kinds=problem, entry_channel=WhatsApp] },
            }
      - user: "Are German users more negative than Spanish users?"
        means:
          - {
              tool: compare_groups,
              rows: { file: chatbot_sessions.csv, where: [lang=German|Spanish] },
              arguments: { by: lang, of: sentiment },
            }
          - { tool: compare_groups, rows: { file: chatbot_sessions.csv }, arguments: { by: lang, of: sentiment } }
      - user: "WhatsApp vs website widget?"
        means:
          - {
              tool: compare_groups,
              rows: { file: chatbot_sessions.csv, where: [entry_channel=WhatsApp|Website widget] },
              arguments: { by: entry_channel },
            }
          - { tool: compare_groups, rows: { file: chatbot_sessions.csv }, arguments: { by: entry_channel } }
      - user: "How many mention vouchers?"
        means:
          - {
              tool: search_texts,
              rows: { file: chatbot_sessions.csv },
              arguments: { query: { has: voucher }, all: true },
            }
      - user: "is that more on WhatsApp?"
        means:
          - {
              tool: compare_groups,
              rows: { file: chatbot_sessions.csv, found: true },
              arguments: { by: entry_channel },
            }
          - {
              tool: read_rows,
              rows: { file: chatbot_sessions.csv, found: true },
              arguments: { group_by: [entry_channel], sort: { any_of: [$any, null] } },
            }
      - user: "Is the website widget improving?"
        means:
          - {
              tool: compare_groups,
              rows: { file: chatbot_sessions.csv, where: [entry_channel=Website widget] },
              arguments: { of: sentiment },
            }
          - { tool: compare_groups, rows: { file: chatbot_sessions.csv, where: [entry_channel=Website widget] } }
      - user: "Summarise April in 60 words"
        means:
          - { tool: find_topics, rows: { file: chatbot_sessions.csv, where: [started_ts=2026-04] } }
      - user: "and May"
        means:
          - { tool: find_topics, rows: { file: chatbot_sessions.csv, where: [started_ts=2026-05] } }
  - name: segment questions gh-issues.csv 1
    turns:
      - user: "What gets raised in cli that doesn't in web-app, in gh-issues.csv?"
        means:
          - { tool: compare_groups, rows: { file: gh-issues.csv, where: [repo=cli|web-app] }, arguments: { by: repo } }
          - { tool: compare_groups, rows: { file: gh-issues.csv }, arguments: { by: repo } }
      - user: "How many mention timeouts?"
        means:
          - { tool: search_texts, rows: { file: gh-issues.csv }, arguments: { query: { has: timeout }, all: true } }
      - user: "is that worse in cli?"
        means:
          - { tool: compare_groups, rows: { file: gh-issues.csv, found: true }, arguments: { by: repo } }
          - {
              tool: read_rows,
              rows: { file: gh-issues.csv, found: true },
              arguments: { group_by: [repo], sort: { any_of: [$any, null] } },
            }
      - user: "Top five faults in web-app"
        means:
          - { tool: find_topics, rows: { file: gh-issues.csv, where: [repo=web-app, feedback_kinds=problem] } }
      - user: "remove topic 3"
        means:
          - {
              tool: label_topics,
              rows: { file: gh-issues.csv, where: [repo=web-app, feedback_kinds=problem] },
              arguments: { remove: [3] },
            }
      - user: "Is cli more negative than the other repos?"
        means:
          - { tool: compare_groups, rows: { file: gh-issues.csv }, arguments: { by: repo, of: sentiment } }
      - user: "What changed between Q3 2026 and Q4 2026?"
        means:
          - {
              tool: compare_groups,
              rows: { file: gh-issues.csv, where: [opened_at=2026-Q3|2026-Q4] },
              arguments: { period: { any_of: [$any, null] } },
            }
      - user: "just web-app"
        means:
          - {
              tool: compare_groups,
              rows: { file: gh-issues.csv, where: [repo=web-app, opened_at=2026-Q3|2026-Q4] },
              arguments: { period: { any_of: [$any, null] } },
            }
      - user: "I need a document about only cli"
        means:
          - {
              tool: write_report,
              rows: { file: gh-issues.csv, where: [repo=cli] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: segment questions feature votes.csv 1
    turns:
      - user: "Enterprise vs Free tier in feature votes.csv?"
        means:
          - {
              tool: compare_groups,
              rows: { file: feature votes.csv, where: [Requester Segment=Enterprise|Free tier] },
              arguments: { by: Requester Segment },
            }
          - { tool: compare_groups, rows: { file: feature votes.csv }, arguments: { by: Requester Segment } }
      - user: "What does each product area get complaints about?"
        means:
          - {
              tool: compare_groups,
              rows: { file: feature votes.csv, where: [feedback_kinds=problem] },
              arguments: { by: Product Area },
            }
      - user: "Summarise Admin Console in four bullets"
        means:
          - { tool: find_topics, rows: { file: feature votes.csv, where: [Product Area=Admin Console] } }
      - user: "and Mobile App"
        means:
          - { tool: find_topics, rows: { file: feature votes.csv, where: [Product Area=Mobile App] } }
      - user: "Is Free tier harsher than Enterprise?"
        means:
          - {
              tool: compare_groups,
              rows: { file: feature votes.csv, where: [Requester Segment=Enterprise|Free tier] },
              arguments: { by: Requester Segment, of: sentiment },
            }
          - {
              tool: compare_groups,
              rows: { file: feature votes.csv },
              arguments: { by: Requester Segment, of: sentiment },
            }
      - user: "How many mention exports?"
        means:
          - { tool: search_texts, rows: { file: feature votes.csv }, arguments: { query: { has: export }, all: true } }
      - user: "more from Enterprise?"
        means:
          - {
              tool: compare_groups,
              rows: { file: feature votes.csv, found: true },
              arguments: { by: Requester Segment },
            }
          - {
              tool: read_rows,
              rows: { file: feature votes.csv, found: true },
              arguments: { group_by: [Requester Segment], sort: { any_of: [$any, null] } },
            }
      - user: "Is Mobile App improving?"
        means:
          - {
              tool: compare_groups,
              rows: { file: feature votes.csv, where: [Product Area=Mobile App] },
              arguments: { of: sentiment },
            }
          - { tool: compare_groups, rows: { file: feature votes.csv, where: [Product Area=Mobile App] } }
      - user: "Admin Console?"
        means:
          - {
              tool: compare_groups,
              rows: { file: feature votes.csv, where: [Product Area=Admin Console] },
              arguments: { of: sentiment },
            }
          - { tool: compare_groups, rows: { file: feature votes.csv, where: [Product Area=Admin Console] } }
  - name: segment questions forum-threads.csv 1
    turns:
      - user: "What's going well in forum-threads.csv?"
        means:
          - { tool: find_topics, rows: { file: forum-threads.csv, where: [feedback_kinds=praise] } }
      - user: "and what should we fix first?"
        means:
          - { tool: find_topics, rows: { file: forum-threads.csv, where: [feedback_kinds=problem] } }
      - user: "What do newcomers raise that regulars don't?"
        means:
          - {
              tool: compare_groups,
              rows: { file: forum-threads.csv, where: [authorTrustLevel=TL0 Newcomer|TL2 Regular] },
              arguments: { by: authorTrustLevel },
            }
          - { tool: compare_groups, rows: { file: forum-threads.csv }, arguments: { by: authorTrustLevel } }
      - user: "What share of Getting Started is positive?"
        means:
          - {
              tool: read_rows,
              rows: { file: forum-threads.csv, where: [boardName=Getting Started, sentiment=positive] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: forum-threads.csv, where: [boardName=Getting Started] },
              arguments: { group_by: [sentiment] },
            }
      - user: "Troubleshooting?"
        means:
          - {
              tool: read_rows,
              rows: { file: forum-threads.csv, where: [boardName=Troubleshooting, sentiment=positive] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: forum-threads.csv, where: [boardName=Troubleshooting] },
              arguments: { group_by: [sentiment] },
            }
      - user: "Are newcomers really more negative than the rest?"
        means:
          - {
              tool: compare_groups,
              rows: { file: forum-threads.csv },
              arguments: { by: authorTrustLevel, of: sentiment },
            }
      - user: "4 nice quotes for a slide"
        means:
          - { tool: read_rows, rows: { file: forum-threads.csv, where: [sentiment=positive] }, arguments: { limit: 4 } }
      - user: "from Getting Started"
        means:
          - {
              tool: read_rows,
              rows: { file: forum-threads.csv, where: [sentiment=positive, boardName=Getting Started] },
              arguments: { limit: 4 },
            }
      - user: "What changed between 2025 and 2026?"
        means:
          - {
              tool: compare_groups,
              rows: { file: forum-threads.csv, where: [createdOn=2025|2026] },
              arguments: { period: { any_of: [$any, null] } },
            }
  - name: segment questions sales call notes.csv 1
    turns:
      - user: "What comes up in Healthcare that doesn't in Manufacturing? sales call notes.csv"
        means:
          - {
              tool: compare_groups,
              rows: { file: sales call notes.csv, where: [Industry=Healthcare|Manufacturing] },
              arguments: { by: Industry },
            }
          - { tool: compare_groups, rows: { file: sales call notes.csv }, arguments: { by: Industry } }
      - user: "How many notes mention procurement?"
        means:
          - {
              tool: search_texts,
              rows: { file: sales call notes.csv },
              arguments: { query: { has: procurement }, all: true },
            }
      - user: "is that worse in Healthcare?"
        means:
          - { tool: compare_groups, rows: { file: sales call notes.csv, found: true }, arguments: { by: Industry } }
          - {
              tool: read_rows,
              rows: { file: sales call notes.csv, found: true },
              arguments: { group_by: [Industry], sort: { any_of: [$any, null] } },
            }
      - user: "Are SDR Desk calls more negative than Strategic Accounts calls?"
        means:
          - {
              tool: compare_groups,
              rows: { file: sales call notes.csv, where: [Owner Team=SDR Desk|Strategic Accounts] },
              arguments: { by: Owner Team, of: sentiment },
            }
          - { tool: compare_groups, rows: { file: sales call notes.csv }, arguments: { by: Owner Team, of: sentiment } }
      - user: "Summarise October 2026 in 100 words"
        means:
          - { tool: find_topics, rows: { file: sales call notes.csv, where: [Call Date=2026-10] } }
      - user: "just the complaints, top 5"
        means:
          - {
              tool: find_topics,
              rows: { file: sales call notes.csv, where: [Call Date=2026-10, feedback_kinds=problem] },
            }
      - user: "What does each industry complain about?"
        means:
          - {
              tool: compare_groups,
              rows: { file: sales call notes.csv, where: [feedback_kinds=problem] },
              arguments: { by: Industry },
            }
      - user: "I need a document about only Manufacturing"
        means:
          - {
              tool: write_report,
              rows: { file: sales call notes.csv, where: [Industry=Manufacturing] },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: "same for Healthcare"
        means:
          - {
              tool: write_report,
              rows: { file: sales call notes.csv, where: [Industry=Healthcare] },
              arguments: { out: { any_of: [$any, null] } },
            }
