# Invented bug reports, written and labelled by a language model. Each item is one fault, reported twice; its
# neighbour is another fault in the same part of the product. A report's first line is its title.
train:
  - - |
      Editor crashes when pasting a table from a spreadsheet
      I copied a range of cells and pasted it into a note. The window went white and the app had to be restarted. It happens every time if the range has merged cells. The console shows TypeError: cannot read properties of undefined (reading 'colSpan') at normalizeTable (paste.js:212).
    - |
      White screen after Ctrl+V
      Since the last update the whole program dies whenever I put part of our budget sheet into a page. Plain text is fine. I lost ten minutes of writing. From the developer tools: TypeError reading 'colSpan', in normalizeTable, called by handleClipboard.
  - - |
      Pasted images lose their transparency
      When I paste a PNG logo into a note, the transparent background turns solid black. Dragging the same file in from the desktop keeps it transparent. It looks as though the clipboard image is converted to JPEG before it is stored as an attachment.
    - |
      Black background on screenshots from the clipboard
      Pictures with an alpha channel get a black box behind them if I insert them by pasting. The attachment folder has them as JPEG although the originals were PNG. Inserting through the file picker does not have this problem, so that is my workaround.
  - - |
      Sync never finishes on large notebooks
      The sync indicator spins for ever on my work notebook, which has about nine thousand notes. Smaller notebooks complete in seconds. The log repeats SYNC_CURSOR_EXPIRED every half minute and then starts again from the first page, so it never reaches the end.
    - |
      Stuck at "Syncing…" on a new laptop
      I signed in on a new machine yesterday and it is still downloading. The count of notes climbs to a few thousand, drops to zero and climbs again. I have a very big archive. Log excerpt: warn fetchDelta failed SYNC_CURSOR_EXPIRED, restarting.
  - - |
      Sync creates conflict copies of notes I never edited
      Every morning I find a dozen notes duplicated with "conflicted copy" in the title. I only opened them on my phone and changed nothing. The two versions are identical apart from line endings. My desktop runs Windows and the phone is Android.
    - |
      Lots of identical "conflicted copy" notes
      Merely viewing a note on mobile seems to be enough for the desktop app to make a conflict duplicate at the next sync. I compared the files and the only change is CRLF against LF. Cleaning these up by hand every day is getting tiresome.
  - - |
      Search ignores words with accents
      Searching for resume does not find notes that contain résumé, and searching for the accented spelling finds nothing either. Words without diacritics are found as usual. I rebuilt the search index from the settings page and it made no difference at all.
    - |
      Cannot find French notes through the search box
      Half of my notes are in French. Any query with é, è or ç returns zero results even when I copy the word straight out of the note. Typing it without the accent does not help. English queries work. Reindexing did not fix it.
  - - |
      Search results include notes that are in the trash
      After deleting a note it still appears in the search results, with no sign that it was deleted. Clicking on it opens a read-only view. I would expect trashed notes to be left out unless I am searching inside the trash folder.
    - |
      Deleted notes keep showing up when I search
      I moved a few hundred old meeting notes to the bin to tidy up, but every query still lists them among the live ones. They only go away once the bin is emptied. Please filter them out, or at least mark them as deleted.
  - - |
      PDF export cuts off wide code blocks
      Long lines inside a code block run past the right margin of the exported PDF and are lost. On screen the block scrolls sideways. Changing the paper to landscape helps a little. The lines should wrap when the note is printed or exported.
    - |
      Code is truncated in exported documents
      I sent a colleague a PDF of my setup guide and the ends of the shell commands were missing, because anything wider than the page is simply clipped. Ordinary paragraphs wrap correctly. It is only the fenced code sections that overflow the margin.
  - - |
      PDF export fails when the title contains a slash
      Exporting a note called "Q1/Q2 plan" shows the message Export failed and no file is written. After renaming the note the export works. The log has ENOENT: no such file or directory, open 'Documents/Q1/Q2 plan.pdf' at writeExport (export.js:88).
    - |
      "Export failed" for my daily notes
      None of my journal pages can be saved as PDF, though other pages can. They are all named by date, like 03/04/2025, which may be the reason. Error in the log is ENOENT no such file or directory, thrown from writeExport.
  - - |
      Reminders fire an hour late after the clocks changed
      Since daylight saving time began, all my repeating reminders go off one hour later than the time shown on the note. Reminders that I create now are on time. The system clock and the time zone are both set correctly on this computer.
    - |
      Recurring alarms are off by 60 minutes
      My weekly 9:00 reminder now pops up at 10:00. This started on the last Sunday in March, so I suspect summer time. Deleting the reminder and making it again cures it, but I have over forty of them and would rather not.
  - - |
      Dismissed reminders come back on restart
      I dismiss a reminder notification, quit the app, and on the next launch the same notification is shown again. Old ones pile up, so that I now get about twenty at each start. Marking the task as done does not stop them either.
    - |
      Flood of old notifications at every launch
      Each time the program opens it replays reminders from weeks ago that I have already closed. It seems that the dismissed state is never saved to disk. Snoozing behaves in the same way. I have had to turn notifications off altogether.
  - - |
      Login with single sign-on loops back to the start page
      After I authenticate with our company identity provider, the browser returns me to the app, which shows the sign-in page again. Password accounts work. The network tab shows the callback answering 400 with the body invalid_state_param. Clearing cookies did not help.
    - |
      Nobody on our team can get in through SAML
      We enter our corporate credentials, approve the prompt, and land on the welcome screen still signed out. This repeats endlessly. Our administrator traced it to the callback request being rejected with invalid_state_param. It began on Tuesday for all thirty of us.
  - - |
      Two-factor codes are rejected at login
      The six digit code from my authenticator is always refused as incorrect, although the same phone works for other sites. Backup codes let me in. I removed two-factor authentication and enrolled again, and the new codes are also refused at the next login.
    - |
      Authenticator app code "incorrect" every time
      My password is accepted but the second step never is. I have checked that the time on my phone is right, and tried the code just as it changes. The only way to sign in is with recovery codes, and I have two left.
  - - |
      High CPU use while the app is idle
      With the window minimised and nothing being edited, the renderer process holds one core at full load and the fan runs constantly. It stops if I close the note that contains an animated GIF. Battery life on my laptop has roughly halved.
    - |
      Laptop gets hot when a page with GIFs is left open
      Activity Monitor shows the helper process near 100% CPU even when the app is hidden in the background. I narrowed it down to pages with animations in them; switching to a page of plain text brings it back to zero. It drains the battery fast.
  - - |
      Memory grows each time I switch notes
      The app starts at 300 MB and gains several megabytes whenever I open a different note, never giving any back. By the evening it holds over 4 GB and typing lags. A heap snapshot shows thousands of detached EditorView objects kept by listeners.
    - |
      Uses gigabytes of RAM after a day of work
      I have to restart every afternoon because everything becomes sluggish and the process is enormous. Clicking back and forth between two pages makes the figure climb steadily. I profiled it, and old EditorView instances are never garbage collected.
  - - |
      Dark theme makes link text unreadable
      With the dark theme on, hyperlinks are drawn in navy blue on a nearly black background and I can hardly see them. Visited links are worse. The light theme is fine. The contrast is far below what accessibility guidelines ask for.
    - |
      Links almost invisible in night mode
      The colour used for URLs does not change when I switch to the dark appearance, so they are dark blue on dark grey. I have to select the text to read it. Could links get a lighter shade there, as headings already do?
  - - |
      Theme setting is forgotten after a restart
      I choose the dark theme in the preferences, and it applies at once. After quitting and opening the app again it is back to the light theme. Other preferences such as font size are kept. The settings file still says theme: system.
    - |
      Always starts in light mode
      Every launch blinds me with the white interface even though I picked dark the last time. I have to go into preferences and select it again each day. It looks as if that one option is not written to the settings file.
test:
  - - |
      Checkout crashes when a gift card covers the whole order
      If the gift card balance is more than the total, pressing Pay shows a server error and no order is created. Partial payment by gift card works. The log has ZeroDivisionError: division by zero in allocate_tax, payments/split.py line 74.
    - |
      Error 500 when there is nothing left to pay
      A customer tried to buy a mug using only store credit from a voucher, so the amount due was 0.00. She got the "something went wrong" page three times. Traceback ends in allocate_tax with ZeroDivisionError. Adding another item let her finish.
  - - |
      Customers are charged twice if they double-click Pay
      The Pay button stays active while the payment is being processed. Clicking it again sends a second request, and we end up with two charges and two orders for one basket. We have refunded five people this week because of it.
    - |
      Duplicate orders a second apart
      We keep seeing pairs of identical orders, each with its own card payment. I can reproduce it on a slow connection by pressing the payment button more than once before the page changes. The button ought to be disabled after the first click.
  - - |
      Product import garbles accented characters
      After importing our catalogue from a CSV file, names such as Crème brûlée appear as CrÃ¨me brÃ»lÃ©e in the shop. The file is saved as UTF-8 and looks right in a text editor. Typing the same name in the admin form works.
    - |
      Strange symbols in titles after bulk upload
      All the umlauts in our German product range turned into things like Ã¼ when we uploaded the spreadsheet. I think the importer reads the CSV as Latin-1 rather than UTF-8. We had to correct two hundred titles by hand afterwards.
  - - |
      Product import stops at 1,000 rows without warning
      Our CSV has 3,400 products. The import reports success, but only the first thousand exist afterwards. There is no error in the log or on the screen. Splitting the file into four parts and importing each of them gets everything in.
    - |
      Most of my catalogue is missing after a "successful" upload
      I uploaded a big spreadsheet of items and got the green confirmation. Everything from row 1001 onwards was silently skipped. If there is a limit on the size of a file, the importer should say so instead of claiming that it finished.
  - - |
      Order confirmation emails are not sent
      Since upgrading, customers get no confirmation after buying. The test message from the settings page does arrive. The worker log shows TemplateNotFound: order_confirm_v2.html for each order, and the job is retried five times and then dropped from the queue.
    - |
      Buyers say they never receive a receipt
      Several people have phoned to ask whether their purchase went through because nothing came to their inbox, and it is not in spam. Shipping notices still go out. The failed jobs list is full of TemplateNotFound errors naming order_confirm_v2.html.
  - - |
      Order emails show prices in the wrong currency
      Our shop sells in euros and pounds. A customer who pays in pounds gets a confirmation email with the right numbers but a euro sign in front of them. The order page and the invoice are correct. Only the email uses the default currency.
    - |
      Receipt message has € instead of £
      British buyers are confused because the mail we send after purchase labels every amount with the symbol of our base currency, not the one they chose at checkout. The figures themselves are the sterling ones. On the website it all displays properly.
  - - |
      Stock goes negative when two people buy the last item
      During a sale we sold seven of a jacket of which we had five. Orders placed within the same second all pass the availability check before any of them reduces the count. The inventory page now shows minus two for that size.
    - |
      Overselling during busy periods
      When a limited print is released, more orders are accepted than we have copies, and the quantity on hand drops below zero. Backorders are switched off. It looks like a race between simultaneous checkouts, since it never happens on quiet days.
  - - |
      Cancelling an order does not return its stock
      When I cancel an unshipped order with the restock box ticked, the quantity of the product stays as it was. Refunding the order does put the items back. We now have products shown as sold out that are sitting on the shelf.
    - |
      Inventory too low after cancellations
      Our counts drift down over time, and I have traced it to cancelled orders: the units are never added back although the option to restock is selected. The history of the item has an entry for the sale and none for the cancellation.
  - - |
      Discount codes are case sensitive
      We printed SPRING20 on our flyers. Shoppers who type it in lower case are told that the code is invalid, and many give up. Phones tend to capitalise only the first letter. Codes should be accepted however they are capitalised.
    - |
      Coupon refused unless typed in capitals
      Support gets daily complaints that our promotion does not work. In each case the person entered welcome10 or Welcome10, while it is stored in upper case. Could the comparison ignore letter case? Other shop systems that we have used do so.
  - - |
      Expired discount codes are still accepted
      A code that was set to end on 31 January was used eleven times in February. The admin list shows it as expired. It seems to work for anybody who had put it in their basket before the end date and came back later.
    - |
      Promotion keeps applying after its end date
      Our holiday coupon finished last week but orders are still coming in with the reduction. These customers all had saved carts from during the offer. The validity should be checked again at the moment of payment, not only when the coupon is entered.
  - - |
      Sales report times out for a full year
      Choosing a range of twelve months on the sales report gives a 504 after a minute. One month loads in about ten seconds. The slow query log points to a full scan of order_line_items, which has no index on its date column.
    - |
      Cannot open annual revenue figures
      My accountant needs last year's totals, but the analytics page just spins and ends with Gateway Timeout. Shorter periods are slow but do appear. Our host says that a query on order_line_items is reading millions of rows each time.
  - - |
      Sales report counts refunded orders as revenue
      The total on the sales report is higher than what reached our bank. The gap is exactly the sum of the refunds in that month. Fully refunded orders should be subtracted, or shown in a column of their own, so that the figures reconcile.
    - |
      Revenue is overstated because returns are ignored
      I gave money back on three large orders and the dashboard total did not move. Comparing with the payment provider's statement, none of our refunds has ever been deducted in the analytics. We nearly paid tax on income that we did not keep.
  - - |
      Product photos are rotated after upload
      Pictures taken upright on a phone appear on their side in the shop. They look right on my computer and in the upload preview. The thumbnails seem to be made without regard to the EXIF orientation, which is then stripped from the file.
    - |
      Portrait images show sideways in the gallery
      Whenever I add a photo straight from my iPhone it ends up turned by ninety degrees on the product page. If I open it in an editor and save it again first, it is fine, so I guess the orientation tag is being ignored.
  - - |
      Uploading a WebP photo fails
      Adding a product image in WebP format shows "Could not process file". The same picture as JPEG uploads without trouble. The server log says UnidentifiedImageError: cannot identify image file, in make_thumbnails. The help page lists WebP among the supported formats.
    - |
      Supplier's pictures are refused
      Our supplier sends all its photography as .webp and the media library will not take any of it, saying that the file could not be processed. Converting hundreds of them is a chore. I found UnidentifiedImageError in the logs at the same time.
  - - |
      Shipping is free for heavy orders by mistake
      Our weight bands go up to 20 kg. A basket heavier than that matches no band and is offered delivery at 0.00 instead of being refused. Somebody ordered 60 kg of cat litter and paid nothing for the carriage.
    - |
      No delivery charge above the top weight limit
      If the parcel weighs more than the last row of the rate table, checkout shows postage as zero and lets the order through. We lost a good deal on a pallet of tiles. I would expect a message asking the buyer to contact us.
  - - |
      Postcodes with a space are rejected in the shipping address
      British customers who type their postcode in the normal way, such as SW1A 1AA, see "Enter a valid postcode" and cannot go on. Without the space it is accepted. The billing address form takes both spellings, so the two forms use different rules.
    - |
      Delivery form says valid UK postcode is invalid
      Browser autofill puts a blank in the middle of the postal code and the delivery step then refuses it. People do not guess that they must remove the blank, and abandon the purchase. Canadian codes have the same trouble for the same reason.
