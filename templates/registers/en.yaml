# The words by which class lists are read. Every language's words apply to every list, since a school's system
# need not speak the language of the book. The other files have the same keys, and are model-written.

# Headers. Case, spaces, punctuation and a note in brackets do not count.
name: [Name, Names, Full name, Full names, Display name, Display names, Student, Students, Pupil, Pupils, Learner,
  Learners, Children, Name of student, Name of pupil, Name of child, Name of learner, Name of the student,
  Name of the pupil, Name of the child, Name of the learner, First and last, First and last name, First last,
  First last name, Name first last, Name first last name, Name first and last, Name first and last name]
given: [First name, First names, Given name, Given names, Forename, Forenames, Christian name, Christian names,
  FName]
family: [Last name, Last names, Family name, Family names, Surname, Surnames, LName, Last initial, Surname initial]
# One column, with the family name in front.
family_first: [Last first, Last first name, Last name first, Last name first name, Last first middle,
  Last name first middle, Surname forename, Last and first, Last and first name, Name last first,
  Name last first name, Name last and first, Name last and first name]
# These two count only beside a header for the other half of the name.
first: [First, Given]
last: [Last, Family]
# Tried only where the headers above do not find the names. A new header goes here, so that it cannot change how
# a list is read that can be read already.
other_name: [Child, Participant, Participants, Scholar name, Candidate name, Student's name in full]
other_given: [Preferred name, Preferred first name, Preferred forename, Chosen name]
other_family: [Preferred last name, Preferred surname]
other_family_first: [Surname first name, Family name given name, Last name first name middle name, Sortable name]
# May stand in front of any header.
header_prefix: [Student, Students, Pupil, Pupils, Child, Childs, Learner, Learners, Legal]
# Headers that are people's names too.
also_a_name: [Child]
# Headers even on the line below a name. Another word there is taken for the next child's name.
never_a_name: [Name, Names, Students, Pupil, Pupils, Learner, Learners, Children, Forename, Forenames]
role: [Role, Roles, User role, Course role, User type, Enrollment type, Enrolment type]
status: [Status, Enrollment status, Enrolment status, Enrollment state, Enrolment state, Roll status]
active: [Active, Is active, Enrolled, On roll, Enabled user]
id: [ID, ID number, User ID, SIS ID, SIS user ID, SourcedId, Student number, Pupil number, Admission number,
  Admission no, Adno, UPN, Email, Email address]
# They show that a row is a header.
any_header: [No, Nr, Number, Roll no, Class, Form, Year, Grade, Section, Reg, Gender, Sex, Age, DOB,
  Date of birth, Notes, Score]

# What stands under role, status and active. A role may have more words around it.
pupil_role: [student, pupil, learner, child]
staff_role: [teacher, instructor, assistant, staff, tutor, observer, parent, guardian, admin, relative, proctor,
  faculty, professor, lecturer, counsellor, counselor]
# These are too short to look for inside other words.
short_staff_role: [TA, TaEnrollment, Aide]
# May stand before a role that follows a name, as in "Ms Shaw - Class Teacher".
role_word: [class, classroom, form, head, deputy, lead, main, co, teaching, learning, support, supply, substitute,
  student, trainee, homeroom, year, grade, our, the]
# In front of an adult's name. A full stop may follow.
adult_title: [Mr, Mrs, Ms, Miss, Mx, Dr, Prof, Teacher, Coach]
has_left: [Dropped, Dropped out, Withdrawn, Withdrew, Inactive, To be deleted, Deleted, Left, Leaver, Off roll,
  Transferred out, Unenrolled, Not enrolled, Not current, Exited, Graduated, Archived, Removed]
no: ["No", "N", "False", "0"]

# Rows that name nobody. A number or a note may follow a total.
total: [Points possible, Maximum points, Maximum mark, Maximum marks, Maximum score, Test student, Student test,
  "Student, test", Manual posting, Muted, Points, Total, Totals, Subtotal, Subtotals, Average, Averages, Median,
  All pupils, All students, All children, All learners, All groups, Whole class, Entire class, Whole group, Whole year,
  Number of pupils, Number of students, Number of children, Number on roll]
total_prefix: [Class, Overall, Grand, Group]
# Left out only where the rest of the row is that of a total.
total_or_name: [Max points, Max mark, Max marks, Max score, Mean, Date, Due date, Out of, Count, Sum, All,
  Overall, Everyone, Everybody, Class]
note_start: [Generated, Exported, Printed, Created, Downloaded, Updated, End of, Total]
counted: [pupils, students, children, rows, records]
page: [Page]
subheading: [Boys, Girls, N/A]
# "Table 2" and "Red team".
before_number: [Group, Table, Team, Set, Year, Grade, Class, Period]
after_word: [group, table, team]
# Beside given names, a column of these holds groups and not family names.
group_name: [Red, Blue, Green, Yellow, Orange, Purple, Pink, Gold, Silver, Bronze, Low, Lower, Middle, High, Higher,
  Boy, Girl, Male, Female, "Yes", "No"]

# Titles, at the top of a list: any line with such a word; a line that is only this; and "Year 4".
title_word: [class, classes, roster, register, school, term, group, groups, pupils, students, learners, children, names, report, export]
title: [Child, Kid, Kids, People, Participant, Participants]
stage: [Year, Grade, Form, Room, Period, Primary]

# No part of $name. A full stop may follow.
honorific: [Mr, Mrs, Ms, Miss, Mx, Master, Dr]

# The headers of a file of words or questions.
book: [book, week]
group: [group]
word: [word, words, spelling, spellings]
clue: [clue, clues, hint]
parts: [parts]
ask: [ask, question, questions]
answer: [answer, answers, right answer, correct answer]
wrong: [wrong, wrong answer, wrong answers]
