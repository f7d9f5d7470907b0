"""Speed, start-up time, memory and scaling, side by side with other taggers."""
