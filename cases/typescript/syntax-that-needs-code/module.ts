module Types {}
