## inputs-learn
