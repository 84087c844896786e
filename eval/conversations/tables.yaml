# Made-up tables for other-tables.yaml to speak of. eval/data/made-up-tables.ts fills them.
bike-hire.csv:
  ride_id: { id: R }
  ride_date: { dates: ["2025-06-01", "2026-12-31"] }
  start_dock: [Central Station, Central Station, Harbour Front, University Gate, Market Square, Riverside Park]
  bike_type: [E-bike, E-bike, Standard, Standard, Cargo]
  pass_type: [Annual member, Annual member, Day pass, Pay as you go, Student]
  duration_mins: { numbers: [3, 120] }
  fare_paid: { numbers: [1, 25], prefix: "£" }
  stars: { numbers: [1, 5] }
  refund_issued: ["no", "no", "no", "yes"]
  rider_comment: text

course reviews.csv:
  reviewId: { id: CR }
  submittedAt: { dates: ["2025-01-01", "2026-12-31"] }
  courseTitle:
    [
      Intro to Python,
      Intro to Python,
      Excel for Business,
      Digital Photography,
      Conversational Spanish,
      UX Design Basics,
    ]
  billingPlan: [Free trial, Monthly, Monthly, Annual, Team licence]
  learnerRegion: [EMEA, North America, APAC, LATAM, ""]
  pctComplete: { numbers: [0, 100] }
  certEarned: ["true", "false", "false"]
  studyTime: [Under 2 hrs a week, 2-5 hrs a week, Over 5 hrs a week]
  npsScore: { numbers: [0, 10] }
  reviewText: text

tenant survey 2026.csv:
  Tenancy Ref: { id: T }
  Date Returned: { dates: ["2026-01-05", "2026-12-18"] }
  Estate: [Millbrook, Millbrook, Canal Wharf, Orchard Rise, Foundry Court]
  Property Type: [Flat (high-rise), Flat (low-rise), Terraced house, Bungalow]
  No. of Bedrooms: { numbers: [1, 4] }
  Weekly Rent (£): { numbers: [85, 210] }
  Age Band: [18-34, 35-54, 55-74, 75+, ""]
  How satisfied are you with your landlord?:
    [Very dissatisfied, Dissatisfied, Neither, Satisfied, Satisfied, Very satisfied]
  Have you reported a repair this year?: ["Yes", "Yes", "No"]
  What do you like about your home?: text
  What could we do better?: text

cinema_guests.csv:
  Booking No: { id: BK }
  Visit Date: { dates: ["2025-09-01", "2026-12-31"] }
  Site: [LDS01 Leeds, MAN02 Manchester, MAN02 Manchester, BRS03 Bristol, GLA04 Glasgow]
  Screen Format: [Standard 2D, Standard 2D, IMAX, 3D, Recliner Lounge]
  Showing: [Matinee, Evening, Evening, Late night]
  Booked Via: [Mobile app, Website, Box office, Kiosk]
  Party Size: { numbers: [1, 8] }
  F&B Spend: { numbers: [0, 48], prefix: "£" }
  Loyalty Member: ["Y", "N"]
  Cleanliness: [Poor, Fair, Good, Excellent, ""]
  Overall (1-10): { numbers: [1, 10] }
  Guest Comments: text

beta-reports.csv:
  Key: { id: BETA }
  Filed: { dates: ["2026-05-01", "2026-12-31"] }
  Build: [4.0-beta1, 4.0-beta2, 4.0-beta3, 4.0-rc1]
  OS: [iOS, Android, Android, Windows, macOS]
  Sev: [S1 - Blocker, S2 - Major, S3 - Minor, S3 - Minor, S4 - Cosmetic]
  Status: [Open, Open, In progress, Fixed, Won't fix]
  Assigned Team: [Sync, Payments, Interface, Onboarding, ""]
  Tester Group: [Internal staff, Public beta, Public beta, Partner]
  Repro?: [Always, Sometimes, Once]
  Upvotes: { numbers: [0, 60] }
  Description: text
