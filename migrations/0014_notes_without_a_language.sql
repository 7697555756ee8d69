-- A note is a value that is put into words when it is shown. A sentence is still a valid one.
ALTER TABLE draws
    ALTER notes DROP DEFAULT,
    ALTER notes TYPE jsonb USING to_jsonb(notes),
    ALTER notes SET DEFAULT '[]';
