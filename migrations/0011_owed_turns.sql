-- Those who were absent, and whom the list's next spin calls first.
ALTER TABLE lists ADD owed jsonb NOT NULL DEFAULT '[]';

-- Counts the changes to its turns: spins, and absences with nobody to stand in.
ALTER TABLE wheels ADD version integer NOT NULL DEFAULT 0;

ALTER TABLE draws
    -- For a spin of stand-ins: the place in their group, from 0, that each winner takes.
    ADD slots    integer[] NOT NULL DEFAULT '{}',
    -- The locale of its public message.
    ADD language text NOT NULL DEFAULT 'en-US';
