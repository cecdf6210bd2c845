replies: {}
questions: {}
