# Made-up tables for the conversations to speak of. eval/data/made-up-tables.ts fills them.
returns_2026.csv:
  rma_id: { id: RMA }
  return_date: { dates: ["2026-01-01", "2026-12-31"] }
  product_category: [Womenswear, Womenswear, Menswear, Footwear, Home & Kitchen, Small Electricals]
  reason_code:
    [R1 - Wrong size, R1 - Wrong size, R2 - Faulty, R3 - Not as described, R4 - Changed mind, R5 - Arrived late]
  return_method: [Store drop-off, Parcel locker, Home collection, Post office]
  resolution: [Full refund, Full refund, Exchange, Store credit, Rejected]
  item_value: { numbers: [5, 240], prefix: "£" }
  days_to_process: { numbers: [1, 28] }
  original_packaging: ["Y", "Y", "N"]
  handling_team: [Warehouse North, Warehouse South, Service Desk, Warehouse North, ""]
  customer_comment: text

courier feedback.csv:
  parcelRef: { id: PK }
  deliveredAt: { dates: ["2025-07-01", "2026-12-31"] }
  depot: [Leeds LS1, Bristol BS2, Glasgow GL3, Croydon CR4, Croydon CR4]
  serviceLevel: [Same Day, Next Day, Next Day, Economy 3-5 days]
  onTime: ["true", "true", "false"]
  numAttempts: { numbers: [1, 3] }
  weightKg: { numbers: [1, 30] }
  dropLocation: [Handed to recipient, Handed to recipient, With neighbour, Safe place, Doorstep]
  vehicleType: [Diesel van, Electric van, Cargo bike, ""]
  driverRating: { numbers: [1, 5] }
  recipientFeedback: text

marketplace-reviews.csv:
  Review ID: { id: RV }
  Date Posted: { dates: ["2025-01-01", "2026-12-31"] }
  Stars: { numbers: [1, 5] }
  Dept: [Electronics, Toys & Games, Beauty, Garden & DIY, Pet Supplies]
  Seller Type: [Brand store, Independent seller, Independent seller, Overseas seller]
  Item Condition: [New, New, Refurbished, Used - Good]
  Verified Purchase: ["Yes", "Yes", "Yes", "No"]
  Price Paid (USD): { numbers: [4, 400] }
  Helpful Votes: { numbers: [0, 60] }
  Buyer Country: [United States, United States, Canada, United Kingdom, Australia]
  Review Body: text

supermarket_survey.csv:
  Response No.: { id: S }
  Date of visit: { dates: ["2026-01-01", "2026-12-31"] }
  Which store did you visit?: [High Street Express, Riverside Superstore, Retail Park, Station Local]
  How often do you shop with us?: [Most days, Weekly, Weekly, Monthly, First visit]
  Age band: ["18-29", "30-44", "45-64", "65+", ""]
  Checkout used: [Staffed till, Self-checkout, Self-checkout, Scan & Go]
  Do you have a loyalty card?: ["Yes", "Yes", "No"]
  Basket total: { numbers: [3, 180], prefix: "£" }
  Queue time (mins): { numbers: [0, 20] }
  "Overall, how satisfied were you?": [Very dissatisfied, Dissatisfied, Neutral, Satisfied, Very satisfied]
  What did you like about your visit?: text
  What could we improve?: text

BoxSubscribers.csv:
  SUB_ID: { id: B }
  SURVEY_DT: { dates: ["2025-06-01", "2026-12-31"] }
  BOX_TYPE: [Meal Kit, Meal Kit, Coffee Club, Beauty Edit, Kids Craft]
  BILLING_FREQ: [Monthly, Monthly, Quarterly, Annual]
  STATUS: [Active, Active, Paused, Cancelled]
  TENURE_MTHS: { numbers: [1, 36] }
  BOX_PRICE: { numbers: [12, 65], prefix: "€" }
  ACQ_CHANNEL: [Instagram ad, Friend referral, Podcast code, Web search, ""]
  IS_GIFT: ["FALSE", "FALSE", "FALSE", "TRUE"]
  NPS: { numbers: [0, 10] }
  VERBATIM: text
zendesk_export.csv:
  Ticket ID: { id: ZD }
  Created at: { dates: ["2026-01-01", "2026-12-31"] }
  Via: [Email, Email, Live chat, Live chat, Web form, Phone call]
  Priority: [Low, Normal, Normal, High, Urgent]
  Status: [Open, Open, Pending, On-hold, Solved, Solved, Closed]
  Assignee group: [Tier 1 Support, Tier 1 Support, Tier 2 Technical, Billing Desk, Onboarding Team, ""]
  Org plan: [Starter, Business, Business, Enterprise]
  Satisfaction Score: [Good, Good, Bad, Offered, Unoffered]
  First reply time (min): { numbers: [2, 480] }
  Reopens: { numbers: [0, 4] }
  SLA breached: ["Yes", "No", "No"]
  Description: text
nps survey 2026.csv:
  Respondent: { id: R }
  Submitted: { dates: ["2026-01-01", "2026-12-31"] }
  How likely are you to recommend us? (0-10): { numbers: [0, 10] }
  Your role: [Workspace admin, End user, End user, Developer, Executive sponsor]
  Company size: [1-10 employees, 11-50 employees, 51-250 employees, 251+ employees]
  Sales region: [EMEA, North America, North America, APAC, LATAM]
  How easy was setup?: [Very difficult, Difficult, Neither, Easy, Very easy]
  Tenure (months): { numbers: [1, 60] }
  OK to contact?: ["Y", "N", ""]
  Main reason for your score: text
  What should we improve?: text
app-reviews.csv:
  reviewId: { id: AR }
  postedAt: { dates: ["2025-07-01", "2026-12-31"] }
  store: [App Store, Google Play]
  starRating: { numbers: [1, 5] }
  appVersion: ["5.8.2", "5.9.0", "5.10.1", "6.0.0", "6.0.0", "6.1.0"]
  territory: [US, US, GB, DE, IN, BR]
  deviceType: [Phone, Phone, Tablet, ""]
  thumbsUpCount: { numbers: [0, 120] }
  devReplied: ["true", "false", "false"]
  reviewBody: text
churn_reasons.csv:
  acct_id: { id: A }
  cancel_dt: { dates: ["2025-01-01", "2026-12-31"] }
  plan_tier: [Solo, Team, Team, Pro Plus, Enterprise]
  billing_cycle: [Monthly, Monthly, Annual]
  mrr_usd: { numbers: [15, 1500], prefix: "$" }
  seats: { numbers: [1, 150] }
  reason_code:
    [
      R1 - Too expensive,
      R1 - Too expensive,
      R2 - Missing features,
      R3 - Switched to competitor,
      R4 - Low usage,
      R5 - Poor support,
      "",
    ]
  acct_age_band: [Under 3 months, 3-12 months, 1-2 years, Over 2 years]
  save_offer: [Discount, Free month, Pause plan, Not offered, Not offered]
  had_csm: ["yes", "no", "no"]
  acq_source: [Paid search, Organic, Partner referral, Outbound sales]
  exit_comment: text
gh-issues.csv:
  number: { id: GH }
  opened_at: { dates: ["2025-06-01", "2026-12-31"] }
  repo: [web-app, web-app, public-api, cli, python-sdk]
  state: [open, open, closed]
  label: ["type: bug", "type: bug", "type: enhancement", "type: docs", "type: question", ""]
  Sev: [S1 blocker, S2 major, S3 minor, S3 minor, S4 cosmetic]
  milestone: [v3.0, v3.1, Backlog, ""]
  author_association: [MEMBER, CONTRIBUTOR, NONE, NONE]
  num_comments: { numbers: [0, 40] }
  Reactions (thumbs up): { numbers: [0, 90] }
  has_linked_pr: ["true", "false", "false"]
  body: text
parking consultation.csv:
  Response Ref: { id: PC }
  Date Received: { dates: ["2026-03-01", "2026-11-30"] }
  Ward: [Castle Hill, Old Market, Riverside East, Riverside West, Abbey Fields, Old Market]
  Responding as: [Local resident, Local resident, Local resident, Business owner, Commuter, Community group]
  "Do you support the proposed permit zone?": [Strongly support, Support, Neither, Oppose, Strongly oppose]
  Age Band: ["18-34", "35-49", "50-64", "65+", Prefer not to say, ""]
  Blue Badge Holder (Y/N): ["Y", "N", "N"]
  No. of vehicles in household: { numbers: [0, 4] }
  Submitted via: [Online portal, Online portal, Paper form, Email, Drop-in event]
  Please give your reasons: text

housing_repairs.csv:
  job_no: { id: HR }
  date_reported: { dates: ["2025-01-01", "2026-12-31"] }
  estate: [Beacon Heights, Mill Pond, Orchard Rise, Gasworks Lane]
  trade: [Plumbing, Electrical, Gas and heating, Roofing, Joinery, Damp and mould]
  priority_code: [P1 Emergency, P2 Urgent, P3 Routine, P3 Routine]
  contractor: [In-house team, In-house team, Keystone Maintenance, Brightfix Ltd]
  days_to_complete: { numbers: [0, 60] }
  job_cost: { numbers: [40, 950], prefix: "£" }
  fixed_first_visit: ["true", "true", "false"]
  tenant_sat_score: { numbers: [1, 5] }
  tenant_comments: text

RailPassengerSurvey.csv:
  respondentId: { id: R }
  journeyDate: { dates: ["2025-07-01", "2026-12-20"] }
  route: [Coast Line, Valley Line, Airport Link, City Loop]
  ticketType: [Season ticket, Anytime return, Advance single, Concessionary pass]
  journeyPurpose: [Commuting, Commuting, Business, Leisure, Education, ""]
  timeBand: [AM peak, Off-peak, PM peak, Late evening]
  delay (mins): { numbers: [0, 45] }
  farePaid: { numbers: [3, 68], prefix: "£" }
  gotSeat: ["Yes", "Yes", "No"]
  overallSat: [Very satisfied, Fairly satisfied, Neither, Fairly dissatisfied, Very dissatisfied]
  recommendScore: { numbers: [0, 10] }
  passengerComment: text

library-survey.csv:
  Form ID: { id: L }
  Completed: { dates: ["2026-01-05", "2026-12-19"] }
  Branch: [Central Library, Central Library, Ferry Road, Northmoor, Mobile Library]
  "How often do you visit?": [Most days, Weekly, Monthly, Less often, First visit]
  Main reason for visit: [Borrowing books, Using a computer, Quiet study, "Children's activities", Advice session]
  "Card holder?": ["Yes", "Yes", "No"]
  Staff helpfulness (1-10): { numbers: [1, 10] }
  Travel time (min): { numbers: [2, 55] }
  "What do you value most?": text
  "What could we improve?": text

parents_questionnaire.csv:
  RESP_ID: { id: Q }
  Returned on: { dates: ["2026-01-12", "2026-12-11"] }
  School: [Larkfield Primary, Bridge Street Academy, Heathside Community School]
  Yr Grp: [Reception, Year 1, Year 2, Year 3, Year 4, Year 5, Year 6]
  FSM eligible: ["Yes", "No", "No"]
  SEN status: [No SEN, No SEN, SEN support, EHC plan, ""]
  Q1 My child is happy at school: [Strongly agree, Agree, Agree, Disagree, Strongly disagree, "Don't know"]
  Q2 Amount of homework: [Too little, About right, About right, Too much]
  Q3 Communication rating (out of 5): { numbers: [1, 5] }
  Travel mode: [Walk, Walk, Car, School bus, Cycle or scooter]
  Weekly club spend: { numbers: [0, 60], prefix: "£" }
  Q4 Any other comments: text
exit_interviews.csv:
  leaver_id: { id: EX }
  last_day: { dates: ["2025-01-01", "2026-12-31"] }
  dept: [Engineering, Customer Support, Customer Support, Field Sales, Finance, Warehouse Ops]
  job_grade: [G1 - Entry, G2 - Associate, G3 - Senior, G4 - Manager]
  tenure_months: { numbers: [1, 96] }
  leaving_type: [Resigned, Resigned, Resigned, Redundancy, Retired, End of contract]
  primary_reason: [Pay and benefits, Line manager, Career growth, Workload, Relocation, ""]
  final_salary: { numbers: [22000, 85000], prefix: "£" }
  rehire_eligible: ["Y", "Y", "N"]
  mgr_rating: { numbers: [1, 5] }
  exit_comments: text

Remote Work Survey (Responses).csv:
  Timestamp: { dates: ["2026-09-01", "2026-12-20"] }
  "Which team are you in?": [Marketing, Legal, IT Service Desk, Product Design, People & Culture]
  "How many days a week do you work from home?": { numbers: [0, 5] }
  "How long is your commute?": [Under 15 min, 15-30 min, 31-60 min, Over an hour]
  I feel connected to my colleagues: [Strongly disagree, Disagree, Neutral, Agree, Strongly agree]
  "Do you have a dedicated workspace at home?": ["Yes", "Yes", "No"]
  "Which arrangement would you prefer?": [Fully remote, Hybrid, Hybrid, Office first, No preference]
  Rate your work-life balance (1-10): { numbers: [1, 10] }
  "What equipment do you still need?":
    [Monitor, "Monitor;Chair", "Chair;Headset", Headset, "Monitor;Headset;Webcam", Webcam, ""]
  "Anything else you'd like to tell us?": text

dev_survey.csv:
  respondentId: { id: R }
  submittedAt: { dates: ["2026-01-05", "2026-12-18"] }
  devRole: [Backend, Backend, Frontend, Full stack, Mobile, DevOps / SRE, Data engineer]
  primaryLang: [Python, TypeScript, Java, Go, Rust]
  yrsCoding: { numbers: [0, 25] }
  orgSize: [1-9 staff, 10-99 staff, 100-999 staff, 1000+ staff]
  os: [macOS, Windows, Linux]
  usesAiTools: ["true", "true", "false"]
  buildTimeMins: { numbers: [1, 60] }
  deployFreq: [Daily, Weekly, Monthly, Less than monthly, ""]
  jobSat: { numbers: [0, 10] }
  openFeedback: text

module-evals.csv:
  Eval Ref: { id: EV }
  Date Submitted: { dates: ["2025-10-01", "2026-12-15"] }
  Module: [CS101 Programming, MA204 Statistics, EC110 Microeconomics, PS230 Cognitive Psychology, HI150 Modern Europe]
  Year of Study: [Year 1, Year 2, Year 3, Postgraduate]
  Study Mode: [Full-time, Full-time, Part-time, Distance learning]
  Fee Status: [Home, Home, International]
  Attendance (%): { numbers: [20, 100] }
  Workload: [Too light, About right, About right, Too heavy]
  Expected Grade: [First, Upper second, Lower second, Third, ""]
  Overall Score (1-5): { numbers: [1, 5] }
  What worked well: text
  What could be improved: text

conference feedback.csv:
  Badge No.: { id: B }
  Submitted: { dates: ["2026-11-10", "2026-11-30"] }
  Ticket Type: [Early bird, Standard, Standard, Student, Speaker, Sponsor]
  Track: [Leadership, Data & AI, Security, Hands-on Workshops]
  Attended As: [In person, In person, Online]
  "First time?": ["yes", "no"]
  Price Paid: { numbers: [0, 900], prefix: "$" }
  Sessions Attended: { numbers: [1, 14] }
  Catering: [Poor, Fair, Good, Excellent, ""]
  NPS: { numbers: [0, 10] }
  "Will you come back next year?": [Definitely, Probably, Probably not, Definitely not]
  Comments: text
airline_reviews.csv:
  review_id: { id: R }
  flight_date: { dates: ["2025-01-01", "2026-12-31"] }
  cabin_class: [Economy, Economy, Economy, Premium Economy, Business, First]
  route_type: [Domestic, Short-haul Europe, Short-haul Europe, Long-haul]
  traveller_type: [Solo Leisure, Couple Leisure, Family Leisure, Work Trip]
  dep_airport: [LHR - Heathrow, LGW - Gatwick, MAN - Manchester, EDI - Edinburgh]
  ff_tier: [Blue, Blue, Silver, Gold, ""]
  dep_delay_mins: { numbers: [0, 240] }
  fare_usd: { numbers: [49, 1800] }
  overall_score: { numbers: [1, 10] }
  would_recommend: ["yes", "yes", "no"]
  review_body: text

holiday lets.csv:
  Booking Ref: { id: HL }
  Check-out Date: { dates: ["2025-03-01", "2026-12-31"] }
  Property Type: [Stone Cottage, Stone Cottage, Seafront Apartment, Lodge with Hot Tub, Shepherd's Hut]
  Area: [Cornwall, Lake District, North Wales, Norfolk Coast]
  Booked Via: [Airbnb, Airbnb, Booking.com, Vrbo, Direct (own site)]
  No. of Nights: { numbers: [1, 14] }
  Party Size: { numbers: [1, 8] }
  Total Paid (GBP): { numbers: [180, 2400], prefix: "£" }
  Brought Pet?: ["Y", "N", "N"]
  Stars: { numbers: [1, 5] }
  Public Review: text
  Private Note to Host: text

museum visitor book.csv:
  Entry No: { id: V }
  Date of visit: { dates: ["2025-06-01", "2026-12-31"] }
  Which gallery did you spend longest in?: [Ancient Egypt, Dinosaurs and Fossils, Modern Art, Maritime History]
  Ticket: [Full price, Full price, Concession, Annual member, School group]
  Age band: [Under 18, 18-34, 35-54, 55-69, 70 plus, ""]
  Is this your first visit?: ["Yes", "No"]
  How did you hear about us?: [Word of mouth, Social media, Bus poster, Tourist office, Email newsletter]
  How was your visit?: [Very poor, Poor, Okay, Good, Good, Excellent, Excellent]
  Time on site (min): { numbers: [15, 300] }
  Gift shop spend: { numbers: [0, 60], prefix: "£" }
  Your comments: text

game-reviews.csv:
  reviewId: { id: G }
  postedAt: { dates: ["2025-09-01", "2026-12-31"] }
  gameTitle: [Starfall Tactics, Turbo Kart League, Hollow Harbour, Tiny Farm Tales]
  platform: [PC (Steam), PC (Steam), PS5, Xbox Series X, Nintendo Switch]
  edition: [Standard, Standard, Deluxe, Collector's]
  storeRegion: [NA, EMEA, APAC, LATAM]
  hrsPlayed: { numbers: [0, 400] }
  userScore: { numbers: [0, 100] }
  helpfulVotes: { numbers: [0, 250] }
  wasRefunded: ["false", "false", "false", "true"]
  devResponse: [Replied, Escalated to QA, "", ""]
  reviewText: text

social_posts_export.csv:
  Post ID: { id: P }
  Published: { dates: ["2026-01-01", "2026-12-31"] }
  Network: [Instagram, Instagram, TikTok, Facebook, LinkedIn]
  Media Fmt: [Short video, Single image, Carousel, Text only]
  Campaign: [C01 Summer Escapes, C02 Winter Sun, C03 City Breaks, C04 Black Friday, ""]
  Paid/Organic: [Organic, Organic, Paid]
  Acct Size: [Nano (under 10k), Micro (10k-100k), Macro (100k+)]
  Likes: { numbers: [0, 5000] }
  Shares: { numbers: [0, 800] }
  Impr.: { numbers: [5000, 90000] }
  Eng. Rate (%): { numbers: [0, 12] }
  Post Copy: text
claims_feedback.csv:
  claim_ref: { id: CL }
  settled_date: { dates: ["2025-01-01", "2026-12-31"] }
  policy_type: [Motor, Motor, Home Buildings, Home Contents, Travel, Pet]
  claim_outcome: [Paid in full, Paid in full, Partially paid, Declined, Declined, Withdrawn]
  amount_claimed_gbp: { numbers: [50, 9000] }
  days_to_settle: { numbers: [1, 120] }
  handling_team: [Fast Track, Complex Claims, Outsourced Desk]
  loss_adjuster_visit: ["yes", "no", "no"]
  nps_0_10: { numbers: [0, 10] }
  renewal_intent: [Will renew, Undecided, Will not renew, ""]
  customer_comment: text

Complaints Log.csv:
  Case ID: { id: CMP }
  Date Received: { dates: ["2025-07-01", "2026-12-31"] }
  Product: [Current Account, Current Account, Credit Card, Mortgage, Personal Loan, Savings & ISA]
  Received Via: [Branch, Telephone, Mobile App, Letter]
  Case Status: [Open, Open, Closed - Upheld, Closed - Rejected]
  Referred to Ombudsman: ["Y", "N", "N", "N"]
  Redress Paid: { numbers: [0, 750], prefix: "£" }
  Vuln. Customer: ["Y", "N", "N"]
  Root Cause: [RC1 Staff error, RC2 System outage, RC3 Fees and charges, RC4 Fraud handling, ""]
  Complaint Summary: text
  Resolution Notes: text

broadband-calls.csv:
  callId: { id: BB }
  callDate: { dates: ["2026-01-01", "2026-12-31"] }
  packageName: [Essential ADSL, Fibre 65, Fibre 150, Gigabit Max]
  agentQueue: [Tech Support, Tech Support, Billing, Retentions, Home Moves]
  region: [North West, Midlands, London, Scotland, Wales]
  holdTime (mins): { numbers: [0, 45] }
  resolvedFirstCall: ["true", "false"]
  engineerBooked: ["true", "false", "false"]
  tenureBand: [Under 1 year, 1-3 years, Over 3 years]
  monthlyBill: { numbers: [18, 75], prefix: "£" }
  csat: { numbers: [1, 5] }
  callNotes: text

dental survey.csv:
  Response No: { id: R }
  Appointment date: { dates: ["2025-06-01", "2026-12-31"] }
  Which surgery did you visit?: [High Street, Riverside, Mill Lane]
  Treatment received: [Check-up, Check-up, Scale and polish, Filling, Extraction, Root canal]
  Patient type: [NHS, NHS, Private, Monthly plan]
  Age group: ["18-34", "35-49", "50-64", "65+", ""]
  Are you nervous about dental visits?: ["Yes", "No"]
  Wait in reception (min): { numbers: [0, 50] }
  Pain score (0-10): { numbers: [0, 10] }
  How was your visit overall?: [Very poor, Poor, Fair, Good, Excellent]
  Anything else you want to tell us?: text

donor_survey.csv:
  Supporter URN: { id: S }
  submitted: { dates: ["2025-01-01", "2026-12-31"] }
  Donor Type: [Regular giver, Regular giver, One-off donor, Lapsed, Legacy pledger]
  Last Gift: { numbers: [5, 500], prefix: "£" }
  Gift Aid: ["Yes", "Yes", "No"]
  Appeal: [Winter Shelter, Clean Water, School Meals, Emergency Fund]
  acq_channel: [Door to door, Direct mail, Social media, Fundraising event, ""]
  Yrs Supporting: { numbers: [0, 20] }
  How often we contact you: [Too little, About right, Too much]
  I trust you to spend my money well: [Strongly disagree, Disagree, Neutral, Agree, Strongly agree]
  Comments: text
property_sales.csv:
  Listing Ref: { id: L }
  Listed On: { dates: ["2025-01-01", "2026-12-31"] }
  Branch: [Old Town, Harbour Quarter, West End, Mill Village]
  Property Type: [Flat / Apartment, Terraced house, Semi-detached, Detached house, Bungalow]
  Bedrooms: { numbers: [1, 6] }
  Asking Price (£k): { numbers: [90, 950] }
  Days on Market: { numbers: [2, 300] }
  Viewings Booked: { numbers: [0, 35] }
  Sale Stage: [For sale, Under offer, Sold STC, Completed, Withdrawn]
  Chain Free?: ["Yes", "No"]
  Tenure: [Freehold, Freehold, Leasehold, Shared ownership, ""]
  Vendor Feedback: text

diner cards.csv:
  cardNo: { id: D }
  dinedOn: { dates: ["2025-06-01", "2026-12-31"] }
  venue: [Market Square Bistro, The Boathouse, Airport T2 Grill, Rooftop Terrace]
  sitting: [Breakfast, Weekday lunch, Evening dinner, Evening dinner, Sunday roast]
  partySize: { numbers: [1, 12] }
  billTotal: { numbers: [12, 480], prefix: "£" }
  gratuityPct: { numbers: [0, 25] }
  bookedVia: [Walk-in, Telephone, Website form, Third-party app]
  dietaryReq: [Vegetarian, Vegan, Gluten free, Nut allergy, "", ""]
  foodScore: { numbers: [1, 10] }
  wouldRecommend: ["true", "true", "false"]
  guestComment: text

RX_COLLECTIONS.csv:
  RX_NO: { id: RX }
  DISP_DT: { dates: ["2026-01-01", "2026-12-31"] }
  SITE: [PH1 Health Centre, PH2 Shopping Mall, PH3 Hospital Outpatients, PH4 Village Green]
  DRUG_CLASS: [Antibiotics, Analgesics, Cardiovascular, Respiratory, Dermatology]
  ITEM_QTY: { numbers: [1, 9] }
  WAIT_MINS: { numbers: [0, 55] }
  FULFIL_METHOD: [Counter pickup, Counter pickup, Home delivery, 24h locker]
  PAY_STATUS: [Exempt, Prepayment certificate, Standard charge, Private]
  IS_REPEAT: ["Y", "Y", "N"]
  STOCK_STATE: [Fully supplied, Fully supplied, Part supplied, Out of stock]
  PT_AGE_GRP: [Under 18, "18-39", "40-64", "65+", ""]
  PT_COMMENT: text

taxi-trips.csv:
  trip_id: { id: T }
  trip_date: { dates: ["2025-01-01", "2026-12-31"] }
  pickup_zone: [City Centre, Intl Airport, Railway Station, University Campus, Northern Suburbs]
  car_class: [Standard saloon, Standard saloon, Executive, Minibus 8-seat, Wheelchair accessible]
  fare_gbp: { numbers: [4, 120] }
  distance_km: { numbers: [1, 70] }
  pickup_delay_min: { numbers: [0, 35] }
  payment_type: [Cash, Contactless card, In-app wallet, Corporate account]
  shift: [Early (05-13), Afternoon (13-21), Overnight (21-05)]
  pre_booked: ["TRUE", "FALSE"]
  passenger_stars: { numbers: [1, 5] }
  passenger_note: text

Nursery Parent Survey.csv:
  Form No: { id: N }
  Submitted: { dates: ["2025-09-01", "2026-12-31"] }
  Which room is your child in?: [Baby Room, Toddler Room, Pre-school, After-school Club]
  Setting: [Acorn House, Little Meadows, Church Lane]
  Days attended per week: { numbers: [1, 5] }
  Monthly fees: { numbers: [150, 1600], prefix: "£" }
  How is the place funded?: [Self-funded, Government 15 hours, Government 30 hours, Employer vouchers, ""]
  Does a sibling attend?: ["Yes", "No", "No"]
  How would you rate our communication?: [Very poor, Poor, Adequate, Good, Excellent]
  Settling-in time (weeks): { numbers: [1, 10] }
  What does your child enjoy most?: text
  What should we change?: text

furniture orders.csv:
  "Order #": { id: F }
  Ordered: { dates: ["2025-01-01", "2026-12-31"] }
  Product Line: [Sofas & Armchairs, Beds & Mattresses, Dining Tables, Wardrobes, Office Desks]
  Main Material: [Solid oak, Pine, Leather, Velvet fabric, Powder-coated steel]
  Order Val.: { numbers: [60, 3200], prefix: "$" }
  Disc. %: { numbers: [0, 50] }
  Lead Time (days): { numbers: [2, 90] }
  Sales Channel: [Showroom, Online store, Online store, Telesales, Trade account]
  Assembly Incl.: ["Yes", "No"]
  Condition on Arrival: [Perfect, Perfect, Minor scuffs, Parts missing, Badly damaged]
  Delivery Crew: [Own fleet A, Own fleet B, Subcontractor, ""]
  Customer Review: text
jira_export.csv:
  Issue key: { id: PLAT }
  Created: { dates: ["2025-06-01", "2026-12-31"] }
  Issue Type: [Bug, Bug, User Story, Task, Epic, Technical Debt]
  Workflow Status: [To Do, In Progress, Code Review, Ready for QA, Done, Done, "Won't Fix"]
  Priority: [P0 - Critical, P1 - High, P2 - Medium, P2 - Medium, P3 - Low]
  Component/s: [Authentication, Payments Gateway, Search Index, Notifications, ""]
  Squad: [Core Platform, Growth, Mobile Apps, Data Infrastructure]
  Custom field (Story Points): { numbers: [1, 13] }
  Time Spent (h): { numbers: [0, 80] }
  Environment: [Production, Staging, Local development]
  isBlocked: ["true", "false", "false"]
  Summary: text
chatbot_sessions.csv:
  session_id: { id: S }
  started_ts: { dates: ["2026-01-01", "2026-12-31"] }
  entry_channel: [Website widget, WhatsApp, Facebook Messenger, In-app]
  detected_intent: [order_tracking, refund_request, password_reset, cancel_subscription, fallback]
  lang: [English, English, Spanish, German, French]
  nlu_confidence_pct: { numbers: [10, 99] }
  n_turns: { numbers: [1, 30] }
  duration_sec: { numbers: [10, 900] }
  escalated_to_agent: ["yes", "no", "no"]
  outcome: [Resolved by bot, Resolved by bot, Abandoned, Ticket created]
  user_vote: [Thumbs up, Thumbs down, "", ""]
  first_utterance: text
Qualtrics checkout study.csv:
  ResponseId: { id: Q }
  RecordedDate: { dates: ["2026-03-01", "2026-11-30"] }
  Condition: [Control, Prototype A, Prototype B]
  Q1 What is your age?: [18-24, 25-34, 35-54, 55 or older]
  Q2 How often do you shop online?: [Every day, Once a week, Once a month, Rarely]
  Q3 How satisfied were you with the checkout?:
    [Extremely dissatisfied, Somewhat dissatisfied, Neutral, Somewhat satisfied, Extremely satisfied]
  Recruitment source: [Research panel, Customer newsletter, Site intercept]
  SUS_total: { numbers: [20, 100] }
  Time on task (seconds): { numbers: [25, 600] }
  Task completed: ["True", "True", "False"]
  Q7 What was confusing?: text
  Q8 What did you like most?: text
sales call notes.csv:
  Call Ref: { id: C }
  Call Date: { dates: ["2025-09-01", "2026-12-31"] }
  Opportunity Stage: [Discovery, Product Demo, Proposal Sent, Negotiation, Closed Won, Closed Lost]
  Owner Team: [SDR Desk, Mid-Market AEs, Strategic Accounts]
  Industry: [Financial Services, Healthcare, Retail & E-commerce, Manufacturing, Higher Education]
  Est. ACV: { numbers: [2000, 150000], prefix: "$" }
  Talk Time (mins): { numbers: [2, 75] }
  Disposition: [Connected, Connected, Left Voicemail, No Show, Meeting Booked]
  Main Objection: [No budget, Bad timing, Security review, Incumbent vendor, ""]
  Decision Maker Present: ["Y", "N"]
  Win Probability %: { numbers: [5, 95] }
  Rep Notes: text
forum-threads.csv:
  threadId: { id: T }
  createdOn: { dates: ["2025-01-01", "2026-12-31"] }
  boardName: [Getting Started, Troubleshooting, Troubleshooting, Announcements, Show and Tell, Off Topic]
  authorTrustLevel: [TL0 Newcomer, TL1 Basic, TL2 Regular, TL3 Moderator]
  viewCount: { numbers: [5, 9000] }
  replyCount: { numbers: [0, 60] }
  likesReceived: { numbers: [0, 150] }
  hasAcceptedAnswer: ["true", "false"]
  isPinned: ["true", "false", "false", "false"]
  modAction: [Locked, Hidden as spam, Moved, Warning issued, "", "", ""]
  openingPost: text
feature votes.csv:
  Idea No: { id: F }
  Posted: { dates: ["2025-01-01", "2026-12-31"] }
  Product Area: [Dashboards & Reporting, Third-party Integrations, Admin Console, Mobile App, Workflow Automation]
  Roadmap Status: [Under Consideration, Under Consideration, Planned, In Development, Shipped, Declined]
  Upvotes: { numbers: [0, 600] }
  "# Subscribers": { numbers: [0, 200] }
  ARR at stake (EUR): { numbers: [0, 250000], prefix: "€" }
  Effort (T-shirt): [Small, Medium, Large, Extra Large, ""]
  Requester Segment: [Free tier, Small Business, Enterprise, Non-profit]
  Publicly visible?: ["Yes", "Yes", "No"]
  Idea details: text
inpatient_survey.csv:
  resp_no: { id: IP }
  discharge_date: { dates: ["2025-01-01", "2026-12-31"] }
  hosp_site: [Royal Infirmary, Westmoor General, Lakeside Community Hospital]
  specialty: [Cardiology, Trauma and Orthopaedics, Maternity, Oncology, General Surgery]
  admission_type: [Emergency, Elective, Elective, Transfer]
  LOS (nights): { numbers: [1, 21] }
  wait_for_bed_hrs: { numbers: [0, 18] }
  How would you rate the food?: [Very good, Good, Fair, Poor, ""]
  pain_controlled: ["Yes", "Yes", "No"]
  nursing_score: { numbers: [0, 10] }
  patient_comment: text

VoterPoll.csv:
  caseId: { id: V }
  fieldworkDate: { dates: ["2026-01-05", "2026-12-15"] }
  region: [North East, West Midlands, Greater London, South West, Scotland]
  votingIntention: [Labour, Conservative, Liberal Democrat, Green Party, Undecided]
  topIssue: [Cost of living, Health service, Immigration, Housing, Climate change]
  pmApproval: [Strongly approve, Approve, Disapprove, Strongly disapprove, ""]
  likelihoodToVote (0-10): { numbers: [0, 10] }
  respAge: { numbers: [18, 90] }
  hhIncome: { numbers: [12000, 120000], prefix: "£" }
  tenure: [Owner occupier, Private renter, Social renter]
  unionMember: ["true", "false", "false"]
  reasonVerbatim: text

police contact feedback.csv:
  Log Ref: { id: LG }
  Contact Date: { dates: ["2025-04-01", "2026-12-20"] }
  Policing Area: [Harbour Division, Town Centre, Rural North, Eastfield]
  Contact Channel: [999 call, 101 call, Web chat, Front counter]
  Incident Category: [Burglary, Anti-social behaviour, Vehicle crime, Fraud, Road traffic collision]
  Response Time (mins): { numbers: [3, 180] }
  Officer Attended (Y/N): ["Y", "Y", "N"]
  Case Outcome: [Suspect charged, No further action, Under investigation, Advice given, ""]
  Were you treated fairly?: [Completely, Mostly, Not really, Not at all]
  Confidence in Police (1-5): { numbers: [1, 5] }
  Caller Feedback: text

volunteers-2026.csv:
  Vol ID: { id: VL }
  Submitted: { dates: ["2026-01-10", "2026-12-10"] }
  Role: [Charity shop assistant, Befriender, Minibus driver, Fundraiser, Helpline listener]
  Local hub: [Millbrook, Upper Quay, Stonegate, Remote]
  Length of service: [Under 1 year, 1-3 years, 4-9 years, 10+ years]
  Hrs per month: { numbers: [1, 60] }
  Expenses claimed: { numbers: [0, 150], prefix: "£" }
  Induction completed?: ["Yes", "Yes", "No"]
  Do you plan to continue?: [Definitely, Probably, Unsure, Probably not, Definitely not]
  Supervisor support /10: { numbers: [1, 10] }
  What do you enjoy most?: text
  What would you change?: text

WASTE_COMPLAINTS.csv:
  CASE_REF: { id: W }
  LOGGED_DT: { dates: ["2025-01-01", "2026-12-31"] }
  WASTE_STREAM: [General refuse, Mixed recycling, Garden waste, Food caddy, Bulky items]
  FAULT_TYPE: [Missed collection, Missed collection, Damaged bin, Spillage, Crew conduct]
  DEPOT: [D1 Kiln Road, D2 Marsh Lane, D3 Hilltop]
  COLL_DAY: [Monday, Tuesday, Wednesday, Thursday, Friday]
  PROP_TYPE: [Terraced house, Detached house, Block of flats, Commercial premises, ""]
  ASSISTED_COLL: ["Y", "N", "N"]
  DAYS_TO_RESOLVE: { numbers: [0, 30] }
  REFUND_GBP: { numbers: [0, 60], prefix: "£" }
  STATUS: [Open, Closed, Closed, Escalated to stage 2]
  DETAILS: text

farm survey.csv:
  Holding no: { id: F }
  Interview date: { dates: ["2026-02-01", "2026-11-30"] }
  County: [Devon, Cumbria, North Yorkshire, Norfolk, Powys]
  Main enterprise: [Dairy, Beef cattle, Upland sheep, Arable crops, Poultry, Horticulture]
  Area farmed (ha): { numbers: [5, 900] }
  Land tenure: [Owned outright, Tenanted, Share farming]
  Certified organic: ["Yes", "No", "No"]
  Annual subsidy: { numbers: [0, 80000], prefix: "£" }
  FTE workers: { numbers: [0, 25] }
  Sales route: [Supermarket contract, Livestock auction, Co-operative, Farm shop, ""]
  How do you see the next five years?: [Very optimistic, Optimistic, Neutral, Pessimistic, Very pessimistic]
  Biggest challenge: text
engagement_pulse.csv:
  resp_id: { id: P }
  completed_on: { dates: ["2026-01-05", "2026-12-18"] }
  business_unit: [Retail Operations, Supply Chain, Human Resources, Research & Development, Corporate Finance]
  office_loc: [London HQ, Leeds Hub, Glasgow Depot, Home-based]
  contract_type: [Permanent, Permanent, Fixed-term, Agency temp]
  Length of service (yrs): { numbers: [0, 30] }
  is_people_manager: ["Y", "N", "N"]
  I feel recognised for my work: [Strongly disagree, Disagree, Neutral, Agree, Strongly agree]
  eNPS: { numbers: [0, 10] }
  ot_hrs_month: { numbers: [0, 40] }
  What one thing would you change?: text
Candidate Experience.csv:
  candidateRef: { id: C }
  appliedAt: { dates: ["2025-06-01", "2026-12-15"] }
  jobReq: [Software Engineer, Account Executive, Product Manager, Payroll Administrator, UX Researcher]
  sourceChannel: [LinkedIn, Employee referral, Careers site, Recruitment agency, ""]
  lastStage: [CV screen, Phone screen, Take-home task, Final panel]
  outcome: [Offer accepted, Offer declined, Rejected, Rejected, Withdrew]
  daysToDecision: { numbers: [2, 70] }
  salaryExpectation: { numbers: [25000, 110000], prefix: "$" }
  interviewerRating: { numbers: [1, 5] }
  wouldReapply: ["true", "false"]
  candidateComments: text
HSE incident log.csv:
  Inc No: { id: INC }
  Date Occurred: { dates: ["2025-01-01", "2026-12-31"] }
  Site Area: [Loading Bay, Paint Shop, Assembly Line 2, Cold Store, Car Park]
  Inc Type: [Slip/Trip/Fall, Manual Handling, Chemical Exposure, Vehicle Collision, Near Miss]
  Sev: [S1 - Minor, S1 - Minor, S2 - Moderate, S3 - Serious, S4 - Critical]
  Shift: [Early (06-14), Late (14-22), Night (22-06)]
  PPE Worn: ["Yes", "Yes", "No"]
  Lost Time (days): { numbers: [0, 30] }
  Est. Cost: { numbers: [0, 12000], prefix: "£" }
  Case Status: [Open, Under investigation, Closed, Closed]
  Incident Description: text
  Corrective Action Taken: text
teacher-voice-2026.csv:
  Response: { id: T }
  Timestamp: { dates: ["2026-02-01", "2026-11-30"] }
  What is your main subject?:
    [Mathematics, English Literature, Physical Education, Modern Foreign Languages, Combined Science]
  School phase: [Early Years, Primary, Secondary, Sixth Form]
  Career stage: [Early career teacher, Classroom teacher, Head of department, Senior leadership team]
  Avg class size: { numbers: [8, 36] }
  Marking hrs/wk: { numbers: [0, 20] }
  How would you rate pupil behaviour?: [Very poor, Poor, Acceptable, Good, Very good, ""]
  Are you considering leaving the profession?: ["Yes", "No", "No"]
  Wellbeing (1-10): { numbers: [1, 10] }
  What would help you most?: text
alumni_outcomes.csv:
  ALUM_ID: { id: A }
  SURVEY_DT: { dates: ["2025-09-01", "2026-12-01"] }
  FACULTY: [Business School, Arts & Humanities, Medicine & Health, Engineering, Law]
  DEGREE_LVL: [Bachelor's, Bachelor's, Master's, Doctorate]
  EMP_STATUS: [Employed full-time, Employed part-time, Self-employed, Further study, Seeking work]
  ANNUAL_INCOME: { numbers: [0, 140000], prefix: "$" }
  RESIDENCE_REGION: [North America, Europe, Asia-Pacific, Latin America, ""]
  YRS_SINCE_GRAD: { numbers: [1, 35] }
  DONATION_AMT: { numbers: [0, 2000], prefix: "$" }
  MENTOR_OPT_IN: ["Y", "N"]
  REFLECTIONS: text
Canteen survey export.csv:
  Card No: { id: K }
  Visit date: { dates: ["2026-03-01", "2026-12-20"] }
  Outlet: [Main Dining Hall, Atrium Café, Grab & Go Kiosk, Rooftop Grill]
  Meal period: [Breakfast, Lunch, Lunch, Evening meal]
  Dietary req.: [No restrictions, No restrictions, Vegetarian, Vegan, Gluten-free, Halal]
  How often do you eat here?: [Every day, A few times a week, Once a month, Rarely]
  Spend (£): { numbers: [2, 15] }
  Queue time (mins): { numbers: [0, 25] }
  Portion size: [Too small, Just right, Too large, ""]
  Taste score: { numbers: [1, 5] }
  Brought reusable cup?: ["yes", "no"]
  Suggestions: text
hotel_guest_reviews.csv:
  review_no: { id: H }
  stay_date: { dates: ["2025-01-01", "2026-12-31"] }
  hotel_name: [Harbourside Grand, Old Town Boutique, Airport Express Inn, Lakeview Spa Resort]
  room_cat: [STD - Standard Double, STD - Standard Double, TWN - Twin, FAM - Family Room, STE - Junior Suite]
  board_basis: [Room only, Bed and breakfast, Half board, All inclusive]
  trip_purpose: [Business, Leisure, Wedding or event, ""]
  los_nights: { numbers: [1, 14] }
  nightly_rate_eur: { numbers: [55, 480] }
  cleanliness_score: { numbers: [1, 10] }
  was_upgraded: ["yes", "no", "no"]
  guest_comment: text

book reviews.csv:
  Review ID: { id: B }
  Date Posted: { dates: ["2025-01-01", "2026-12-31"] }
  Book Title: [The Salt Orchard, Midnight at Platform Nine, A Short History of Rain, Empire of Glass]
  Genre: [Science Fiction, Crime & Thriller, Historical Fiction, Non-fiction, Young Adult]
  Format: [Paperback, Paperback, Hardcover, Kindle eBook, Audiobook]
  Reading Status: [Finished, Finished, Currently reading, Did not finish]
  Rating (1-5): { numbers: [1, 5] }
  Page Count: { numbers: [120, 900] }
  Price Paid: { numbers: [2, 30], prefix: "$" }
  Contains Spoilers?: ["Y", "N", "N"]
  Review: text

newsArticles.csv:
  articleId: { id: A }
  pubDate: { dates: ["2025-06-01", "2026-12-31"] }
  newsDesk: [Politics, Business & Finance, Sport, Science and Technology, Arts & Culture]
  storyType: [Breaking news, Opinion column, Long-form feature, Live blog, Interview]
  topReferrer: [Google Search, Social media, Homepage, Email newsletter, ""]
  wordCount: { numbers: [150, 4000] }
  pageViews: { numbers: [200, 90000] }
  numComments: { numbers: [0, 600] }
  isPaywalled: ["true", "false"]
  correctionIssued: ["false", "false", "false", "true"]
  headline: text
  bodyText: text

podcast listener survey.csv:
  Respondent: { id: L }
  Submitted: { dates: ["2026-01-01", "2026-12-31"] }
  Which show is your favourite?: [True Crime Weekly, Money Matters, The History Hour, Late Night Laughs]
  Which app do you use?: [Spotify, Spotify, Apple Podcasts, YouTube Music, Pocket Casts]
  Where do you usually listen?: [While commuting, At the gym, Doing housework, In bed, At work]
  How often do you listen?: [Every day, A few times a week, Once a month, Rarely]
  Age group: [18-24, 25-34, 35-49, 50 plus, ""]
  Do you skip the adverts?: ["Yes", "Yes", "No"]
  Episodes per month: { numbers: [0, 40] }
  Monthly donation: { numbers: [0, 25], prefix: "£" }
  Likelihood to recommend (0-10): { numbers: [0, 10] }
  What should we change?: text

fan-survey.csv:
  Fan Ref: { id: F }
  Match Date: { dates: ["2025-08-01", "2026-12-31"] }
  Stand: [North Terrace, Main Stand, Riverside End, Family Enclosure, Hospitality Box]
  Tkt Type: [Season ticket, Season ticket, Matchday ticket, Junior concession, Complimentary]
  Comp.: [League, League, FA Cup, Pre-season friendly]
  Travel Mode: [Car, Train, Supporters' coach, On foot, ""]
  Atmosphere: [Very flat, Flat, Average, Lively, Electric]
  Distance (miles): { numbers: [0, 200] }
  Queue Time (min): { numbers: [0, 45] }
  F&B Spend: { numbers: [0, 50], prefix: "£" }
  Will Renew?: ["Y", "Y", "N"]
  Matchday Feedback: text

car_hire_returns.csv:
  RA_NO: { id: RA }
  RETURN_DT: { dates: ["2025-01-01", "2026-12-31"] }
  PICKUP_LOC: [AGP Malaga Airport, PMI Palma Airport, Madrid City Centre, Valencia Rail Station]
  VEH_CLASS: [Economy hatchback, Economy hatchback, SUV, People carrier, Luxury saloon, Convertible]
  TRANSMISSION: [Manual, Automatic]
  FUEL: [Petrol, Diesel, Hybrid, Electric]
  INS_COVER: [Basic CDW, Full protection, Declined, ""]
  KM_DRIVEN: { numbers: [20, 3000] }
  TOTAL_CHARGE: { numbers: [40, 1500], prefix: "€" }
  DAMAGE_FLAG: ["N", "N", "N", "Y"]
  CSAT: [Very dissatisfied, Dissatisfied, Neutral, Satisfied, Very satisfied]
  CUST_COMMENT: text
energy_customers.csv:
  acct_no: { id: EN }
  contact_date: { dates: ["2025-01-01", "2026-12-31"] }
  tariff_name: [Standard Variable, Fixed 12M, Economy 7, Green Tracker]
  fuel: [Dual Fuel, Dual Fuel, Electricity Only, Gas Only]
  pay_method: [Direct Debit, Direct Debit, Prepayment, On receipt of bill]
  smart_meter: ["Y", "N"]
  annual_usage_kwh: { numbers: [900, 18000] }
  arrears_gbp: { numbers: [0, 1500] }
  property_type: [Flat, Terraced, Semi-detached, Bungalow, ""]
  csat_1_5: { numbers: [1, 5] }
  verbatim: text

phone-reviews.csv:
  reviewId: { id: PR }
  postedAt: { dates: ["2025-01-01", "2026-12-31"] }
  handsetModel: [Nova X Pro, Pebble Mini, Orbit Fold 2, Terra Rugged]
  storageSize: [128 GB, 256 GB, 1 TB]
  itemCondition: [Brand new, Brand new, Refurbished, Second-hand]
  purchasePlan: [SIM free, 24-month contract, Pay as you go]
  pricePaid: { numbers: [90, 1400], prefix: "$" }
  batteryLife (hrs): { numbers: [4, 40] }
  starRating: { numbers: [1, 5] }
  verifiedBuyer: ["true", "true", "false"]
  pros: text
  cons: text

Pension Member Survey.csv:
  Member Ref: { id: PM }
  Completed: { dates: ["2025-01-01", "2026-12-31"] }
  Membership Status: [Active contributor, Deferred, Retired - in payment]
  Scheme Section: [Defined Benefit, Defined Contribution]
  Investment Fund: [Default Lifestyle, Global Equity, Ethical Growth, Cash Reserve, ""]
  Pot Value: { numbers: [1000, 450000], prefix: "£" }
  Contrib. Rate (%): { numbers: [0, 15] }
  Age Band: [Under 35, 35-54, 55-64, 65+]
  Registered for portal: ["Yes", "No"]
  How confident are you about retirement?: [Not at all confident, Unsure, Fairly confident, Very confident]
  What could we do better?: text

clothing reviews.csv:
  Review No: { id: CR }
  Review Date: { dates: ["2025-01-01", "2026-12-31"] }
  Dept: [Womenswear, Womenswear, Menswear, Kids & Baby]
  Garment Type: [Jeans & Trousers, Dresses, Knitwear, Coats & Jackets, T-shirts]
  Size Ordered: [XS, S, M, L, XL]
  How did it fit?: [Runs small, True to size, Runs large, ""]
  Main Fabric: [Organic cotton, Merino wool, Recycled polyester, Linen blend]
  Unit Price: { numbers: [8, 220], prefix: "£" }
  Rating: { numbers: [1, 5] }
  Returned: ["Yes", "No", "No"]
  Helpful Votes: { numbers: [0, 80] }
  Review Body: text

WARRANTY_CLAIMS.csv:
  RMA_NO: { id: RMA }
  LOGGED_DT: { dates: ["2025-01-01", "2026-12-31"] }
  PROD_CAT: [Washing Machine, Fridge Freezer, Dishwasher, Vacuum Cleaner]
  FAULT_CODE: [F1 Water leak, F2 No power, F3 Excess noise, F4 Cosmetic damage, ""]
  DISPOSITION: [Repaired, Repaired, Replaced, Refunded, Rejected]
  SALES_CHANNEL: [Own website, High street retailer, Online marketplace]
  EXT_WARRANTY: ["Y", "N", "N"]
  UNIT_AGE_MTHS: { numbers: [1, 60] }
  PARTS_COST: { numbers: [0, 400], prefix: "€" }
  TURNAROUND_DAYS: { numbers: [1, 45] }
  CUST_DESCRIPTION: text

relatives feedback.csv:
  Form ID: { id: RF }
  Date returned: { dates: ["2025-01-01", "2026-12-31"] }
  Care home: [Oak Lodge, Meadow View, Harbour House]
  Relationship to resident: [Son or daughter, Son or daughter, Spouse or partner, Sibling, Grandchild]
  Type of care: [Residential, Nursing, Dementia care, Respite stay]
  Funding source: [Self-funded, Local authority, NHS Continuing Healthcare, ""]
  How often do you visit?: [Daily, Weekly, Monthly, Rarely]
  Weekly fee: { numbers: [700, 1900], prefix: "£" }
  Distance travelled (miles): { numbers: [1, 150] }
  Meals score (1-10): { numbers: [1, 10] }
  Would you recommend us?: ["Yes", "Yes", "No"]
  Your comments: text
garage_jobs.csv:
  Job Ref: { id: J }
  Date In: { dates: ["2025-01-01", "2026-12-31"] }
  Workshop: [Mill Lane, Airport Road, Town Centre, Harbourside, Mill Lane]
  Job Type: [MOT, MOT, Full service, Interim service, Brake repair, Tyre change, Diagnostics]
  Vehicle Make: [Ford, Toyota, Volkswagen, Kia, BMW]
  Fuel: [Petrol, Petrol, Diesel, Hybrid, Electric]
  Invoice Total: { numbers: [40, 900], prefix: "£" }
  Labour (hrs): { numbers: [1, 9] }
  Courtesy Car?: ["Yes", "No", "No"]
  Stars: { numbers: [1, 5] }
  Customer Comments: text

takeaway-orders.csv:
  order_id: { id: ORD }
  ordered_at: { dates: ["2026-01-01", "2026-12-31"] }
  store_name: [High Street, Station Parade, Retail Park, University Quarter]
  order_channel: [Own app, Own app, Website, Phone, Counter kiosk]
  fulfilment: [Delivery, Delivery, Collection]
  main_item: [Pizza, Fried chicken, Burger meal, Falafel wrap, Loaded fries]
  basket_value: { numbers: [6, 65], prefix: "£" }
  wait_mins: { numbers: [5, 90] }
  refund_issued: ["true", "false", "false", "false"]
  promo_code: [STUDENT15, FREEDEL, WELCOME5, "", "", ""]
  food_rating: { numbers: [1, 5] }
  review_text: text

helpdesk_export.csv:
  ticketId: { id: INC }
  openedOn: { dates: ["2025-07-01", "2026-12-31"] }
  priority: [P1 - Critical, P2 - High, P3 - Medium, P3 - Medium, P4 - Low]
  assignedTeam: [Service Desk, Service Desk, Networks, Desktop Support, Business Apps, ""]
  requesterDept: [Finance, HR, Sales, Warehouse, Legal]
  ticketStatus: [Open, On hold, Closed, Closed]
  slaBreached: ["Y", "N", "N"]
  reopenCount: { numbers: [0, 3] }
  timeSpentMins: { numbers: [5, 300] }
  csat: { numbers: [1, 5] }
  issueDescription: text
  userFeedback: text

vet clients.csv:
  Client No.: { id: C }
  Last Visit: { dates: ["2025-01-01", "2026-12-31"] }
  Surgery: [Oakfield, Riverside, Market Square]
  Species: [Dog, Dog, Dog, Cat, Cat, Rabbit, Guinea pig]
  Pet Age (yrs): { numbers: [0, 16] }
  Appt Reason: [Vaccination, Dental, Neutering, Emergency, Routine check-up]
  Health Plan: [Gold plan, Basic plan, No plan, No plan]
  Insured: ["Yes", "No"]
  Bill Amt: { numbers: [25, 750], prefix: "£" }
  NPS (0-10): { numbers: [0, 10] }
  Owner Feedback: text

festival_survey_2026.csv:
  Response ID: { id: R }
  Submitted: { dates: ["2026-07-20", "2026-09-30"] }
  Which ticket did you buy?: [Day ticket, Weekend pass, Weekend pass, VIP, Family bundle]
  Age band: [18-24, 25-34, 35-49, "50+", ""]
  Where did you stay?: [General camping, General camping, Glamping, Campervan field, Off site]
  How did you get here?: [Car, Train, Shuttle bus, Bicycle]
  Was this your first time?: ["Yes", "No"]
  How would you rate the toilets?: [Very poor, Poor, OK, Good, Excellent]
  Overall score (1-10): { numbers: [1, 10] }
  Spend on site (£): { numbers: [10, 400] }
  Will you come back next year?: [Definitely, Probably, Not sure, "No"]
  Anything else you want to tell us?: text
bank_chats.csv:
  opened_at: { dates: ["2026-01-01", "2026-12-30"] }
  priority: [Low, Medium, High, Urgent]
  region: [North, South, East, West, London]
  plan: [Basic, Plus, Premium]
  resolved: ["yes", "yes", "no"]
  wait_minutes: { numbers: [1, 59] }
  csat: { numbers: [1, 5] }
  chat_id: { id: C }
  message: text
Diner Feedback 2026.csv:
  Visit date: { dates: ["2025-07-01", "2026-12-22"] }
  Branch: [Leeds, York, Old Town, Riverside]
  Customer type: [First visit, Regular, Tourist]
  Age group: ["18-24", "25-34", "35-54", "55+"]
  NPS: { numbers: [0, 10] }
  Would you come back?: ["Yes", "Yes", "No", Maybe]
  Comment: text
laptops.csv:
  product: [Aero 13, Aero 15, Titan X, Slate]
  country: [US, UK, Germany, India, Canada]
  verified: ["true", "true", "false"]
  price: [299, 449, 699, 999, 1499]
  helpful_votes: { numbers: [0, 24] }
  score: { numbers: [1, 5] }
  review_date: { dates: ["2024-01-01", "2026-12-30"] }
  review_id: { id: "" }
  review: text
