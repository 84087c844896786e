import { fixture, readCsv, TICKETS } from './files.ts';

const subjects = fixture('ticket-subjects.json');

/** The example tickets, each with the subject that it was written about (model-labelled). */
export const tickets = readCsv(TICKETS).map((ticket) => ({ ...ticket, about: subjects[ticket.id] }));

export const ticketsAbout = (about, count = Infinity) =>
  tickets
    .filter((ticket) => ticket.about === about)
    .slice(0, count)
    .map(({ body }) => body);

export const FRENCH = [
  "Mon colis n'est toujours pas arrivé.",
  'La livraison du colis est très en retard, où est-il ?',
  "J'attends la livraison de mon colis depuis deux semaines.",
  'Le prélèvement a été débité deux fois sur mon compte.',
  'Pourquoi ce deuxième prélèvement sur ma carte bancaire ?',
  'Je veux le remboursement du prélèvement en double.',
];
